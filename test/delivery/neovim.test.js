// Needs nvim on PATH.
import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { runTool } from "../support/compilers.js";
import { makeRepository } from "../support/git.js";
import { CLI, makeProject, REPOSITORY, readFiles } from "../support/project.js";
import { MENDED_PAIR, PAIR, RULE } from "../support/samples.js";

const [, MANUAL_CONFIG] = /```lua\n(.*?)```/s.exec(fs.readFileSync(path.join(REPOSITORY, "docs/editors.md"), "utf8"));

const SESSION = `
vim.cmd.edit("ops.pyx")
local function await(what, test) assert(vim.wait(60000, test, 20), "timed out waiting for " .. what) end
await("a finding", function() return #vim.diagnostic.get(0) > 0 end)
io.stdout:write(vim.diagnostic.get(0)[1].code)
vim.lsp.buf.code_action({ filter = function(action) return action.isPreferred end, apply = true })
await("the fix", function() return vim.bo.modified and #vim.diagnostic.get(0) == 0 end)
vim.cmd.wall()
`;

test("in Neovim, set up as the manual says, a finding shows and its quick fix changes the .pxd too", () => {
  const folder = makeRepository(PAIR);
  const home = makeProject({ "init.lua": MANUAL_CONFIG, "session.lua": SESSION, "bin/.keep": "" });
  fs.symlinkSync(CLI, path.join(home, "bin/extlint"));
  // The server writes its code cache as it ends, after the test has removed its folders.
  const env = {
    HOME: home,
    XDG_CACHE_HOME: path.join(os.tmpdir(), "extlint-test-cache"),
    PATH: `${path.join(home, "bin")}:${process.env.PATH}`,
  };
  const args = ["--headless", "-u", path.join(home, "init.lua"), "-l", path.join(home, "session.lua")];
  assert.equal(runTool(folder, "nvim", args, { env }).stdout, RULE);
  assert.deepEqual(readFiles(folder), MENDED_PAIR);
});
