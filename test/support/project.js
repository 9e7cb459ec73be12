import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { startParsers } from "../../src/core/syntax/runtime.ts";
import { lint } from "../../src/engine/lint.ts";
import { fix } from "../../src/fix/fix.ts";
import { writeChanges } from "../../src/fix/write.ts";
import { registry } from "../../src/main.ts";
import { discover } from "../../src/workspace/discover.ts";
import { Workspace } from "../../src/workspace/workspace.ts";

export const REPOSITORY = path.resolve(import.meta.dirname, "../..");
export const CLI = path.join(REPOSITORY, "dist/cli.js");

await startParsers();

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "extlint-test-")));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

export function writeFiles(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
}

/** Every file below a folder, by relative name. */
export function readFiles(folder) {
  const names = fs.readdirSync(folder, { recursive: true }).map((name) => name.replaceAll(path.sep, "/"));
  const files = names.filter((name) => !name.startsWith(".git/") && fs.lstatSync(path.join(folder, name)).isFile());
  return Object.fromEntries(files.sort().map((name) => [name, fs.readFileSync(path.join(folder, name), "utf8")]));
}

/** A scratch folder that holds these files, removed when the tests end. */
export function makeProject(files = {}) {
  const folder = fs.mkdtempSync(path.join(scratch, "project-"));
  writeFiles(folder, files);
  return folder;
}

function open(folder, select, usesShortcuts) {
  const workspace = new Workspace(registry, { selection: { select }, usesShortcuts });
  return { workspace, targets: discover(workspace, [folder]).targets.map((target) => ({ ...target, root: folder })) };
}

/** Lints in this process. `only` narrows the run to one file. */
export async function lintFolder(folder, { select, mode, only, usesShortcuts } = {}) {
  const { workspace, targets } = open(folder, select, usesShortcuts);
  const results = await lint(workspace, only ? targets.filter((target) => target.path === only) : targets, { mode });
  return {
    results,
    findings: results.flatMap((result) => result.findings),
    unread: results.flatMap((result) => result.unread),
  };
}

/** Fixes in this process, and writes the result. */
export async function fixFolder(folder, { select, unsafe = false } = {}) {
  const { workspace, targets } = open(folder, select);
  const outcome = await fix(workspace, targets, { allowUnsafe: unsafe });
  writeChanges(outcome.changed);
  return outcome;
}

/** The model of one file among `files`, for tests of a parser. */
export function modelOf(language, files, name = Object.keys(files)[0]) {
  const folder = makeProject(files);
  return new Workspace(registry).projectAt(folder).model(language, path.join(folder, name));
}

/** Without what would make the command colour its output, or talk to a real GitHub. */
export function cleanEnvironment() {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(GITHUB_|GH_|FORCE_COLOR)/.test(name)));
}

/** Runs the built command, as users do. */
export function extlint(folder, args, options = {}) {
  const env = { ...cleanEnvironment(), ...options.env };
  return spawnSync(process.execPath, [CLI, ...args], {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
    env,
  });
}

/** The JSON report of a run, with its exit status. */
export function report(folder, args = [], options = {}) {
  const { stdout, stderr, status } = extlint(folder, [...args, "--output-format", "json"], options);
  if (!stdout) throw new Error(`no report: ${stderr}`);
  const parsed = JSON.parse(stdout);
  return { ...parsed, status, places: parsed.findings.map((finding) => `${finding.path}:${finding.line}`) };
}
