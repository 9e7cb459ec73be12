import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { commit, git, makeRepository } from "./support/git.js";
import { extlint, makeProject, readFiles, report, writeFiles } from "./support/project.js";
import { filler, mended, NOINLINE, slow } from "./support/samples.js";

const SETTINGS = { "extlint.toml": 'baseline = "known.json"\n' };

// Users have files like this one. It must open, whole, in every later release.
const VERSION_1 = `{
  "version": 1,
  "findings": {
    "a.pyx": [
      { "rule": "cython/missing-noexcept", "code": "cdef void a(double* x) nogil:" },
      { "rule": "cython/missing-noexcept", "code": "cdef void b(double* x) nogil:" }
    ],
    "gpu/k.cu": [
      { "rule": "cuda/uncommented-noinline", "code": "__noinline__ __device__ int twice(int x) { return 2 * x; }" }
    ]
  }
}
`;
const SOURCES = { "a.pyx": slow("b") + slow("a"), "gpu/k.cu": NOINLINE };
const adopted = () => makeProject({ ...SETTINGS, ...SOURCES, "known.json": VERSION_1 });

test("--update-baseline writes a sorted, versioned file", () => {
  const folder = makeProject(SOURCES);
  assert.equal(extlint(folder, ["--baseline", "known.json", "--update-baseline"]).status, 0);
  assert.equal(readFiles(folder)["known.json"], VERSION_1);
});

test("a baseline hides known findings from any folder, however their lines move", () => {
  const folder = adopted();
  writeFiles(folder, { "a.pyx": filler(4) + slow("a").replace("(", " ( ") + slow("c") + slow("b") });
  const { places, known, status } = report(folder);
  assert.deepEqual([places, known, status], [["a.pyx:7"], 3, 1]);
  assert.equal(report(`${folder}/gpu`).status, 0);
});

test("one entry hides one finding", () => {
  const folder = adopted();
  writeFiles(folder, { "gpu/k.cu": `${NOINLINE}namespace other {\n${NOINLINE}}\n` });
  assert.deepEqual(report(folder).places, ["gpu/k.cu:3"]);
});

test("entries no longer needed are reported and dropped, but only where the run looked", () => {
  const folder = adopted();
  writeFiles(folder, { "a.pyx": mended("a") + slow("b") });
  const stalePaths = (...args) => report(folder, args).staleBaselineEntries.map((entry) => entry.path);
  assert.deepEqual(stalePaths("gpu"), []);
  assert.deepEqual(stalePaths("--select", "cuda"), []);
  for (const args of [["gpu"], ["--select", "cuda"]]) extlint(folder, [...args, "--update-baseline"]);
  assert.equal(readFiles(folder)["known.json"], VERSION_1);

  fs.rmSync(`${folder}/gpu/k.cu`);
  assert.deepEqual(stalePaths(), ["a.pyx", "gpu/k.cu"]);
  assert.match(extlint(folder, []).stdout, /2 entries of the baseline known\.json no longer needed/);
  assert.match(extlint(folder, ["--update-baseline"]).stdout, /lists 1 finding: 0 added, 2 removed/);
});

test("the entries of a file that cannot be read are kept", () => {
  const folder = adopted();
  writeFiles(folder, { "a.pyx": "<<<<<<< ours\n=======\n>>>>>>> theirs\n" });
  extlint(folder, ["--update-baseline", "--ignore", "extlint/unread-code"]);
  assert.equal(readFiles(folder)["known.json"], VERSION_1);
});

for (const [name, hide, flags = []] of [
  ["outside a sparse checkout", (folder) => git(folder, "sparse-checkout", "set", "other")],
  ["excluded for one run", () => {}, ["--exclude", "gpu"]],
  ["behind an unclosed bracket", (folder) => writeFiles(folder, { "a.pyx": `y = (\n${SOURCES["a.pyx"]}` })],
  [
    "in a submodule that is not checked out",
    (folder) => {
      git(folder, "rm", "-r", "gpu");
      git(folder, "update-index", "--add", "--cacheinfo", `160000,${git(folder, "rev-parse", "HEAD")},gpu`);
      fs.mkdirSync(`${folder}/gpu`);
    },
  ],
]) {
  test(`the entries of a file ${name} are kept`, () => {
    const folder = makeRepository({ ...SETTINGS, ...SOURCES, "known.json": VERSION_1 });
    hide(folder);
    assert.equal(extlint(folder, ["--update-baseline", "--ignore", "extlint/unread-code", ...flags]).status, 0);
    assert.equal(readFiles(folder)["known.json"], VERSION_1);
  });
}

test("--no-baseline shows the known findings, and lets --fix mend them", () => {
  const folder = adopted();
  assert.equal(report(folder, ["--no-baseline"]).findings.length, 3);
  extlint(folder, ["--no-baseline", "--fix"]);
  assert.equal(readFiles(folder)["a.pyx"], mended("b") + mended("a"));
});

test("--fix leaves known findings alone", () => {
  const folder = adopted();
  writeFiles(folder, { "a.pyx": slow("a") + slow("c") });
  extlint(folder, ["--fix"]);
  assert.equal(readFiles(folder)["a.pyx"], slow("a") + mended("c"));
});

test("two branches that each update the baseline merge", () => {
  const folder = makeRepository({ ...SETTINGS, ...SOURCES, "known.json": VERSION_1 });
  for (const [branch, files] of [
    ["topic", { "a.pyx": slow("a") }],
    ["main", { "gpu/z.cu": NOINLINE }],
  ]) {
    git(folder, "switch", "--quiet", branch);
    writeFiles(folder, files);
    extlint(folder, ["--update-baseline"]);
    commit(folder, {});
  }
  git(folder, "merge", "--quiet", "--no-edit", "topic");
  const { places, known, staleBaselineEntries } = report(folder);
  assert.deepEqual([places, known, staleBaselineEntries], [[], 3, []]);
});

test("a baseline saved with CRLF and a BOM, or reformatted, still opens", () => {
  for (const saved of [`\uFEFF${VERSION_1.replaceAll("\n", "\r\n")}`, JSON.stringify(JSON.parse(VERSION_1))]) {
    assert.equal(report(makeProject({ ...SETTINGS, ...SOURCES, "known.json": saved })).known, 3);
  }
});

for (const [contents, cause] of [
  [VERSION_1.replace('"version": 1', '"version": 2'), /format version 2.*upgrade extlint/],
  [VERSION_1.slice(0, 90), /not an extlint baseline/],
  ['{ "name": "some other file" }', /not an extlint baseline/],
  [VERSION_1.replace('"code"', '"cod"'), /lacks its `rule` or `code`/],
  [`<<<<<<< ours\n${VERSION_1}=======\n>>>>>>> theirs\n`, /merge-conflict markers/],
  [Buffer.from(`\uFEFF${VERSION_1}`, "utf16le"), /UTF-16/],
]) {
  test(`a bad baseline is named and never overwritten: ${cause.source}`, () => {
    const folder = makeProject({ ...SETTINGS, ...SOURCES, "known.json": contents });
    const { status, stderr } = extlint(folder, ["--update-baseline"]);
    assert.equal(status, 2);
    assert.match(stderr, /^extlint: known\.json.*\n$/);
    assert.match(stderr, cause);
    assert.deepEqual(fs.readFileSync(`${folder}/known.json`), Buffer.from(contents));
  });
}

test("a missing baseline says how to write it", () => {
  assert.match(
    extlint(makeProject({ ...SETTINGS, ...SOURCES }), []).stderr,
    /no baseline known\.json.*--update-baseline/,
  );
  assert.match(extlint(makeProject(SOURCES), ["--update-baseline"]).stderr, /needs --baseline FILE/);
});
