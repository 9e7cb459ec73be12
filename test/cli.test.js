import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { test } from "node:test";
import { registry } from "../src/main.ts";
import { CLI, extlint, makeProject, readFiles, report } from "./support/project.js";
import { filler, mended, NOINLINE, PAIR, RULE, slow } from "./support/samples.js";

test("the exit code says whether a finding counts", () => {
  const folder = makeProject({ "slow.pyx": slow(), "fine.pyx": mended() });
  const statuses = [["fine.pyx"], ["slow.pyx"], ["--fail-on", "error"], ["--fix"]].map(
    (args) => extlint(folder, args).status,
  );
  assert.deepEqual(statuses, [0, 1, 0, 0]);
});

for (const [args, message] of [
  [["missing.pyx"], /cannot read missing\.pyx: no such file/],
  [["--fxi"], /unknown option `--fxi`; did you mean `--fix`\?/],
  [["-z"], /unknown option `-z`; --help lists the options/],
  [["--verbose"], /unknown option `--verbose`; --help lists/],
  [["--add-ignores", "--fix"], /cannot be combined/],
  [["--select"], /`--select` needs a value/],
  [["--select", "missing-noexcept"], /did you mean `cython\/missing-noexcept`\?/],
  [["--output-format", "xml"], /must be one of text, concise/],
  [["--jobs", "0"], /whole number above 0/],
  [["--config", "none.toml"], /cannot read none\.toml/],
  [["-"], /--stdin-filename/],
  [["rule", "cuda/nothing"], /unknown rule/],
  [["review", "--dry-run"], /needs --since/],
]) {
  test(`extlint ${args.join(" ")} fails with one clear line`, () => {
    const { status, stdout, stderr } = extlint(makeProject({ "a.pyx": slow() }), args);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /^extlint: .*\n$/);
    assert.match(stderr, message);
  });
}

test("--help, --version and rule describe the product", () => {
  const folder = makeProject();
  assert.match(extlint(folder, ["--help"]).stdout, /extlint review[\s\S]*--unsafe-fixes/);
  assert.match(extlint(folder, ["review", "--help"]).stdout, /--dry-run/);
  assert.match(extlint(folder, ["--version"]).stdout, /^extlint \d+\.\d+\.\d+\n$/);
  assert.deepEqual(extlint(folder, ["rule"]).stdout.match(/^\S+/gm), registry.ruleIds);
  assert.match(extlint(folder, ["rule", RULE]).stdout, /^# cython\/missing-noexcept\n[\s\S]*## Fix/);
});

test("unread code is listed, and fails the run only with --strict", () => {
  const folder = makeProject({ "a.pyx": "x = 1\ndef broken(a b c):\n    pass\n" });
  const { unread, status } = report(folder, ["parse"]);
  assert.deepEqual([unread[0].path, unread[0].line, status], ["a.pyx", 2, 0]);
  assert.equal(extlint(folder, ["parse", "--strict"]).status, 1);
});

test("--strict also fails on a syntax error that no rule needed to see", () => {
  const folder = makeProject({ "a.jl": "f(a,, b)\nx = 1\n" });
  assert.deepEqual([extlint(folder, []).status, extlint(folder, ["--strict"]).status], [0, 1]);
});

test("check, --quiet and --exit-zero work as in Ruff", () => {
  const folder = makeProject({ "slow.pyx": slow(), "fine.pyx": mended() });
  const run = (...args) => extlint(folder, args);
  assert.equal(run("check", "slow.pyx").stdout, run("slow.pyx").stdout);
  assert.equal(run("-q", "fine.pyx").stdout, "");
  assert.match(run("--quiet", "--output-format", "concise").stdout, /^slow\.pyx:1:.*\n$/);
  assert.deepEqual([run("--exit-zero").status, run("--exit-zero", "missing.pyx").status], [0, 2]);
});

test("the completion script offers commands, options, their values and rule ids", () => {
  const folder = makeProject();
  const env = { SHELL: "/bin/bash" };
  const script = `extlint() { "${process.execPath}" "${CLI}" "$@"; }\n${extlint(folder, ["completion"], { env }).stdout}`;
  const complete = (...words) => {
    const press = 'COMP_WORDS=(extlint "$@"); COMP_CWORD=$#; _extlint_yargs_completions; echo $COMPREPLY';
    return execFileSync("bash", ["-c", `${script}\n${press}`, "bash", ...words], {
      encoding: "utf8",
      env: { ...process.env, ...env },
    }).trim();
  };
  assert.equal(complete("ru"), "rule");
  assert.equal(complete("--unsafe"), "--unsafe-fixes");
  assert.equal(complete("review", "--dry"), "--dry-run");
  assert.equal(complete("--output-format", "sa"), "sarif");
  assert.equal(complete("--select", "cuda,cython/missing-noe"), `cuda,${RULE}`);
});

test("a standard error that nobody reads changes no exit code", async () => {
  const child = spawn(process.execPath, [CLI, "missing.pyx"], { cwd: makeProject() });
  child.stderr.destroy();
  assert.deepEqual(await once(child, "exit"), [2, null]);
});

test("--stdin-filename lints standard input even if the name is a link", () => {
  const folder = makeProject({ "a.pyx": mended() });
  symlinkSync("a.pyx", `${folder}/link.pyx`);
  assert.deepEqual(report(folder, ["--stdin-filename", "link.pyx"], { input: slow() }).places, ["link.pyx:1"]);
});

test("many unread stretches of one file are counted in text, and all listed in JSON", () => {
  const folder = makeProject({ "a.jl": "f(a,, b)\n".repeat(8) });
  const { stdout, stderr } = extlint(folder, ["parse"]);
  const lines = `${stdout}${stderr}`.match(/^unread: .*/gm);
  assert.deepEqual([lines.length, lines.at(-1)], [6, "unread: a.jl: 3 more, which --output-format json lists"]);
  assert.equal(report(folder, ["parse"]).unread.length, 8);
});

test("--stdin-filename lints what the editor holds, among the files on disk", () => {
  const folder = makeProject({ "a.pyx": mended(), ...PAIR });
  assert.deepEqual(report(folder, ["--stdin-filename", "a.pyx"], { input: filler(2) + slow() }).places, ["a.pyx:3"]);
  assert.deepEqual(report(folder, ["--stdin-filename", "new/k.cu", "-"], { input: NOINLINE }).places, ["new/k.cu:1"]);
  const before = readFiles(folder);
  assert.equal(extlint(folder, ["--fix", "--stdin-filename", "a.pyx"], { input: slow() }).stdout, mended());
  const { stdout, stderr } = extlint(folder, ["--fix", "--stdin-filename", "ops.pyx"], { input: slow() });
  assert.equal(stdout, slow());
  assert.match(stderr, /it also edits ops\.pxd/);
  assert.deepEqual(readFiles(folder), before);
});

test("output and fixes are the same for any --jobs", () => {
  // Enough source for three threads.
  const padding = `# ${"padding ".repeat(30_000)}\n`;
  const files = Object.fromEntries(
    Array.from({ length: 40 }, (_, index) => [
      `m${index}.pyx`,
      padding +
        slow()
          .repeat(1 + (index % 2))
          .replace("halve", "first"),
    ]),
  );
  const runs = ["1", "3"].map((jobs) => {
    const folder = makeProject({ ...files, ...PAIR, "k.cu": NOINLINE });
    const linted = extlint(folder, ["--jobs", jobs, "--output-format", "json"]).stdout;
    return { linted, fixed: extlint(folder, ["--jobs", jobs, "--fix"]).stdout, files: readFiles(folder) };
  });
  assert.equal(JSON.parse(runs[0].linted).findings.length, 63);
  assert.deepEqual(runs[1], runs[0]);
});
