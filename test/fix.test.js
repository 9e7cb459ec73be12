import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { stagedPath } from "../src/fix/journal.ts";
import { replaceFile, writeChanges } from "../src/fix/write.ts";
import { failing } from "./support/faults.js";
import { git, makeRepository } from "./support/git.js";
import { extlint, makeProject, readFiles, report, writeFiles } from "./support/project.js";
import { DIVIDES, MENDED_PAIR, mended, PAIR, RULE, slow } from "./support/samples.js";

test("--fix applies safe fixes, --unsafe-fixes the others, and neither writes alone", () => {
  const folder = makeProject({ "a.pyx": slow() + DIVIDES });
  extlint(folder, ["--unsafe-fixes"]);
  assert.equal(readFiles(folder)["a.pyx"], slow() + DIVIDES);
  assert.deepEqual(report(folder, ["--fix"]).places, ["a.pyx:3"]);
  assert.equal(readFiles(folder)["a.pyx"], mended() + DIVIDES);
  assert.equal(report(folder, ["--fix", "--unsafe-fixes"]).status, 0);
});

test("a fix keeps the mode and every byte outside its edits", () => {
  const saved = (code) => `\uFEFF# é😀\r\n# mixed\n# old\r${code.replace("    ", "\t").trimEnd()}`;
  const folder = makeProject({ "dir é/a b.pyx": saved(slow()) });
  const file = path.join(folder, "dir é/a b.pyx");
  fs.chmodSync(file, 0o751);
  extlint(folder, ["--fix"]);
  assert.deepEqual(readFiles(folder), { "dir é/a b.pyx": saved(mended()) });
  assert.equal(fs.statSync(file).mode & 0o777, 0o751);
});

test("--diff writes nothing, and git applies its patch", () => {
  const files = { ...PAIR, "dir é/a b.pyx": `\uFEFF${slow().replace("\n", "\r\n").trimEnd()}` };
  const [patched, fixed] = [makeRepository(files), makeProject(files)];
  const { stdout, status } = extlint(patched, ["--diff"]);
  assert.deepEqual([status, readFiles(patched)], [1, readFiles(fixed)]);
  git(patched, "apply", path.join(makeProject({ "fix.patch": stdout }), "fix.patch"));
  extlint(fixed, ["--fix"]);
  assert.deepEqual(readFiles(patched), readFiles(fixed));
});

test("--fix FILE edits and lists the companions", () => {
  const folder = makeProject({ ...PAIR, "other.pyx": slow() });
  assert.match(extlint(folder, ["--fix", "ops.pyx"]).stdout, /Also edited ops\.pxd/);
  assert.deepEqual(readFiles(folder), { ...MENDED_PAIR, "other.pyx": slow() });
});

for (const [name, extra, cause] of [
  ["excluded", { "extlint.toml": 'extend-exclude = ["*.pxd"]' }, /ops\.pxd is excluded/],
  [
    "suppressed",
    { "ops.pxd": `# extlint: ignore[${RULE}]\n${PAIR["ops.pxd"]}` },
    /ops\.pxd:2, where the finding is suppressed/,
  ],
  ["not UTF-8", { "ops.pxd": Buffer.from(`# café\n${PAIR["ops.pxd"]}`, "latin1") }, /ops\.pxd is not valid UTF-8/],
]) {
  test(`a fix is held back whole if a companion is ${name}`, () => {
    const folder = makeProject({ ...PAIR, ...extra });
    const before = readFiles(folder);
    const { stdout, status } = extlint(folder, ["--fix", "ops.pyx"]);
    assert.match(stdout, cause);
    assert.deepEqual([status, readFiles(folder)], [1, before]);
  });
}

test("a read-only file holds back its own fix only", () => {
  const folder = makeProject({ ...PAIR, "other.pyx": slow() });
  fs.chmodSync(path.join(folder, "ops.pyx"), 0o444);
  const { status, stderr } = extlint(folder, ["--fix"]);
  assert.deepEqual([status, stderr], [2, "extlint: ops.pyx is read-only\n"]);
  assert.deepEqual(readFiles(folder), { ...PAIR, "other.pyx": mended() });
});

for (const [name, env] of [
  ["a full disk", failing("writeFileSync", "noexcept", "ENOSPC", 2)],
  ["a failed rename", failing("renameSync", "ops.pyx", "EIO")],
]) {
  test(`${name} leaves every file as it was`, () => {
    const folder = makeProject(PAIR);
    const { status, stderr } = extlint(folder, ["--fix"], { env });
    assert.match(stderr, /^extlint: cannot write ops\.pyx: .*not applied\n$/);
    assert.deepEqual([status, readFiles(folder)], [2, PAIR]);
  });
}

for (const [moment, env, between] of [
  ["while it writes", failing("writeFileSync", "noexcept", "kill", 2), PAIR],
  ["between two renames", failing("renameSync", "ops.pyx", "kill"), { ...PAIR, "ops.pxd": MENDED_PAIR["ops.pxd"] }],
]) {
  test(`after a kill ${moment}, no file is half written and the next run completes the fix`, () => {
    const folder = makeProject(PAIR);
    assert.equal(extlint(folder, ["--fix"], { env }).signal, "SIGKILL");
    for (const name of Object.keys(PAIR)) assert.equal(readFiles(folder)[name], between[name]);
    assert.match(extlint(folder, []).stdout, /was interrupted/);
    assert.equal(extlint(folder, ["--fix"]).status, 0);
    assert.deepEqual(readFiles(folder), MENDED_PAIR);
  });
}

test("an edit made after a kill is not overwritten", () => {
  const folder = makeProject(PAIR);
  extlint(folder, ["--fix"], { env: failing("renameSync", "ops.pyx", "kill") });
  fs.appendFileSync(path.join(folder, "ops.pyx"), "# edited\n");
  assert.match(extlint(folder, ["--fix"]).stdout, /completed a fix that had been interrupted/);
  assert.match(readFiles(folder)["ops.pyx"], /# edited\n$/);
});

test("a file that changed since it was read is not overwritten", () => {
  const folder = makeProject(PAIR);
  const { status, stderr } = extlint(folder, ["--fix"], { env: failing("writeFileSync", "noexcept", "touch:ops.pyx") });
  assert.match(stderr, /ops\.pyx changed while extlint was running/);
  assert.deepEqual([status, readFiles(folder)], [2, { ...PAIR, "ops.pyx": `${slow()}# edited\n` }]);
});

test("a half-written fix is completed even if the next run names another file", () => {
  const folder = makeProject({ ...PAIR, "other.pyx": "" });
  extlint(folder, ["--fix"], { env: failing("renameSync", "ops.pyx", "kill") });
  extlint(folder, ["--fix", "other.pyx"]);
  assert.deepEqual(readFiles(folder), { ...MENDED_PAIR, "other.pyx": "" });
});

test("an interrupted fix is not completed once it has become wrong", () => {
  const folder = makeProject(PAIR);
  extlint(folder, ["--fix"], { env: failing("renameSync", "ops.pyx", "kill") });
  writeFiles(folder, { "ops.pyx": DIVIDES.replace("invert", "halve") });
  assert.match(extlint(folder, ["--fix"]).stdout, /interrupted after ops\.pxd and before ops\.pyx/);
  assert.doesNotMatch(readFiles(folder)["ops.pyx"], /noexcept/);
});

test("a forged journal puts nothing of its own into a file", () => {
  const files = { "a.pyx": mended(), "b.pyx": "", "build.sh": "echo hi\n" };
  const rows = [
    ["a.pyx", `${slow()}# planted\n`],
    ["build.sh", "# planted\n"],
    ["b.pyx", "# planted\n"],
  ];
  const folder = makeProject({ ...files, ".extlint-fix-4000000.staged": JSON.stringify(rows) });
  fs.writeFileSync(stagedPath(path.join(folder, "b.pyx"), 4000000), "# planted\n");
  extlint(folder, ["--fix"]);
  assert.deepEqual(readFiles(folder), files);
});

test("the leftovers of a killed run are removed, and supply no contents", () => {
  const folder = makeProject(PAIR);
  extlint(folder, ["--fix"], { env: failing("renameSync", "ops.pxd", "kill") });
  const leftovers = Object.keys(readFiles(folder)).filter((name) => name.endsWith(".tmp"));
  assert.equal(leftovers.length, 2);
  writeFiles(folder, Object.fromEntries(leftovers.map((name) => [name, "# planted\n"])));
  extlint(folder, ["--fix"]);
  assert.deepEqual(readFiles(folder), MENDED_PAIR);
});

const CALLER = {
  "a.pyx": "from h cimport g\ncdef void f(double* x) nogil:\n    g(x)\n",
  "h.pxd": "cdef inline void g(double* x) noexcept nogil:\n    x[0] = 1\n",
};

for (const name of ["h.pxd", "a.pxd"]) {
  test(`nothing is written if ${name}, which the fix was judged from, ${name in CALLER ? "changed" : "appeared"}`, () => {
    const folder = makeProject(CALLER);
    const { status, stderr } = extlint(folder, ["--fix", "a.pyx"], {
      env: failing("writeFileSync", "noexcept", `touch:${name}`),
    });
    assert.ok(stderr.startsWith(`extlint: ${name} changed while extlint was running`), stderr);
    assert.deepEqual([status, readFiles(folder)["a.pyx"]], [2, CALLER["a.pyx"]]);
  });
}

test("a fix keeps the file's group", { skip: process.getuid() !== 0 && "needs root, to act as another user" }, () => {
  const [user, group] = [65534, 4321];
  const folder = makeProject({ "a.pyx": slow() });
  const file = path.join(folder, "a.pyx");
  fs.chmodSync(path.dirname(folder), 0o755);
  fs.chownSync(folder, user, user);
  fs.chownSync(file, user, group);
  process.setgroups([group]);
  process.seteuid(user);
  try {
    writeChanges([{ path: file, root: folder, before: slow(), after: mended() }]);
  } finally {
    process.seteuid(0);
  }
  assert.deepEqual([fs.statSync(file).gid, readFiles(folder)], [group, { "a.pyx": mended() }]);
});

test("an output file that is a pipe is written to, not replaced", () => {
  const pipe = path.join(makeProject(), "pipe");
  execFileSync("mkfifo", [pipe]);
  const reader = fs.openSync(pipe, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  replaceFile(pipe, "findings");
  assert.deepEqual([fs.statSync(pipe).isFIFO(), fs.readFileSync(reader, "utf8")], [true, "findings"]);
});

test("a link is never replaced, nor written through to outside the project", () => {
  const outside = makeProject({ "a.pyx": slow(), "deep/b.pyx": slow() });
  const folder = makeProject({ "real.pyx": slow() });
  const links = {
    "inside.pyx": "real.pyx",
    "outside.pyx": path.join(outside, "a.pyx"),
    deep: path.join(outside, "deep"),
  };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, path.join(folder, name));
  assert.match(extlint(folder, ["--fix"]).stdout, /outside\.pyx is a link out of the project/);
  for (const name of Object.keys(links)) assert.ok(fs.lstatSync(path.join(folder, name)).isSymbolicLink());
  assert.equal(readFiles(folder)["real.pyx"], mended());
  assert.deepEqual(readFiles(outside), { "a.pyx": slow(), "deep/b.pyx": slow() });
});

test("a finding that an unsafe fix causes in another file is mended in the same run", () => {
  const folder = makeProject({ "a.pyx": "# cython: freethreading_compatibl=True\n", "b.pyx": "ANSWER = 2\n" });
  extlint(folder, ["--fix", "--unsafe-fixes"]);
  assert.match(readFiles(folder)["b.pyx"], /freethreading_compatible=True/);
});
