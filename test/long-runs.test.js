import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { eraseProgress, progressMeter } from "../src/cli/progress.ts";
import { registry } from "../src/main.ts";
import { Workspace } from "../src/workspace/workspace.ts";
import { makeProject } from "./support/project.js";

test("progress shows only on a terminal, after a second, and is erased", (context) => {
  const written = [];
  const stderr = { isTTY: false, write: (text) => written.push(text) };
  let now = 0;
  context.mock.getter(process, "stderr", () => stderr);
  context.mock.method(performance, "now", () => now);
  process.env.TERM = "xterm";
  assert.equal(progressMeter(), undefined);

  stderr.isTTY = true;
  const meter = progressMeter();
  for (const [done, milliseconds] of [900, 1001, 1002].entries()) {
    now = milliseconds;
    meter(done, 3);
  }
  eraseProgress();
  assert.deepEqual(written, ["\r\x1b[KChecking file 1 of 3", "\r\x1b[K"]);
});

test("a project's cache is kept between files, and dropped, but for its text, once it is large", () => {
  const names = Array.from({ length: 14 }, (_, index) => `large${index}.h`);
  const folder = makeProject(Object.fromEntries(names.map((name) => [name, " ".repeat(8e6)])));
  const workspace = new Workspace(registry);
  const projects = names.map((name) => {
    const project = workspace.projectAt(folder);
    project.modelsIn(path.join(folder, name));
    return project;
  });
  assert.equal(projects[0], projects[1]);
  assert.notEqual(projects[0], projects.at(-1));
  const [before, after] = [projects[0], projects.at(-1)].map((project) => project.read(path.join(folder, names[0])));
  assert.equal(before, after);
});

test("a large project keeps no text that was only searched, and finds words in it all the same", () => {
  const names = Array.from({ length: 12 }, (_, index) => `large${String(index).padStart(2, "0")}.h`);
  const folder = makeProject(Object.fromEntries(names.map((name, index) => [name, `word${index}`.padEnd(8e6)])));
  const project = new Workspace(registry).projectAt(folder);
  const last = path.join(folder, names.at(-1));
  assert.deepEqual(project.filesMentioning(/\.h$/, "word11"), [last]);
  assert.match(project.glance(last).text, /^word11/);
  assert.equal(project.texts.has(last), false);
  assert.ok(project.texts.characters < 60e6);
});
