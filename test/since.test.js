import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { commit, git, makeRepository } from "./support/git.js";
import { extlint, makeProject, readFiles, report, writeFiles } from "./support/project.js";
import { filler, mended, NOINLINE, slow } from "./support/samples.js";

const LEGACY = "# cython: legacy_implicit_noexcept=True\n";
const since = (folder, ...flags) => report(folder, ["--since", "main", ...flags]);
const KERNEL = "__noinline__\n__device__ int NAME(int x) { return x; }\n\n";

const DECLARATIONS = filler(9).replace(/^(.+)$/gm, "int $1;");
const indexing = (name, use) =>
  `__global__ void ${name}(float* x, long n) {\n  long i = (blockIdx.x * blockDim.x + threadIdx.x) * 4;\n  ${use};\n}\n`;

const CASES = {
  "moved lines": [{ "a.pyx": slow("a") + slow("b") }, { "a.pyx": filler(3) + slow("b") + slow("a") }, []],
  "an added function": [{ "a.pyx": slow("a") }, { "a.pyx": slow("b") + slow("a") }, ["a.pyx:1"]],
  "one mended and one added": [{ "a.pyx": slow("a") }, { "a.pyx": mended("a") + slow("b") }, ["a.pyx:3"]],
  "an edit elsewhere on the line": [{ "a.pyx": slow() }, { "a.pyx": slow().replace("x)", "x, int n)") }, []],
  "other line ends": [{ "a.pyx": slow() }, { "a.pyx": slow().replaceAll("\n", "\r\n") }, []],
  "a removed directive": [{ "a.pyx": LEGACY + slow() }, { "a.pyx": slow() }, ["a.pyx:1"]],
  "a removed suppression": [
    { "a.cu": `// extlint: ignore[cuda/uncommented-noinline]\n${NOINLINE}` },
    { "a.cu": NOINLINE },
    ["a.cu:1"],
  ],
  "an untouched file": [
    { "a.pyx": `${LEGACY}include "k.pxi"\n`, "k.pxi": slow() },
    { "a.pyx": 'include "k.pxi"\n' },
    ["k.pxi:1"],
  ],
  "a changed build file": [
    { "a.pyx": slow(), "pyproject.toml": '[build-system]\nrequires = ["Cython<3"]\n' },
    { "pyproject.toml": '[build-system]\nrequires = ["Cython>=3"]\n' },
    ["a.pyx:1"],
  ],
  "a renamed file": [
    { "a.pyx": filler(9) + slow() },
    { "a.pyx": null, "dir é/b.pyx": filler(9) + slow() + slow("b") },
    ["dir é/b.pyx:12"],
  ],
  "code moved to another file": [{ "a.pyx": filler(9) + slow() }, { "a.pyx": filler(9), "b.pyx": slow() }, []],
  "code copied to another file": [{ "a.pyx": slow() }, { "b.pyx": slow() }, ["b.pyx:1"]],
  "an equal line deleted in another file": [
    { "dead.cu": indexing("dead", "x[i] = 0") },
    { "dead.cu": null, "new.cu": `// New.\n${indexing("other", "if (i < n) x[i] = 3")}int more;\n` },
    ["new.cu:3"],
  ],
  "an equal line deleted in another function": [
    { "a.cu": `${indexing("dead", "x[i] = 0")}${DECLARATIONS}` },
    { "a.cu": `${DECLARATIONS}${indexing("other", "x[i] = 3")}` },
    ["a.cu:11"],
  ],
  "a function replaced by another with an equal line": [
    { "a.cu": indexing("dead", "x[i] = 0") },
    { "a.cu": indexing("other", "x[i] = 3") },
    ["a.cu:2"],
  ],
  "a renamed function": [{ "a.cu": indexing("old", "x[i] = 0") }, { "a.cu": indexing("fresh", "x[i] = 0") }, []],
  "a kernel moved to another file": [
    { "a.cu": DECLARATIONS + indexing("fill", "x[i] = 0") },
    { "a.cu": DECLARATIONS, "b.cu": indexing("fill", "x[i] = 0") },
    [],
  ],
  "a twin above an old finding": [
    { "a.cu": `int before;\n${KERNEL}` },
    { "a.cu": `${KERNEL.replace("NAME", "other")}int before;\n${KERNEL}` },
    ["a.cu:1"],
  ],
  "a rule switched on": [{ "a.pyx": slow(), "extlint.toml": 'ignore = ["cython"]\n' }, { "extlint.toml": "" }, []],
};

for (const [name, [before, after, expected]] of Object.entries(CASES)) {
  test(`--since: ${name}`, () => {
    const folder = makeRepository(before);
    commit(folder, after);
    const { places, status } = since(folder);
    assert.deepEqual([places, status], [expected, Number(expected.length > 0)]);
  });
}

test("--since compares the working tree with the merge base", () => {
  const folder = makeRepository({ "a.pyx": slow(), "sub/old.pyx": slow("old") });
  git(folder, "switch", "--quiet", "main");
  commit(folder, { "a.pyx": mended() });
  git(folder, "switch", "--quiet", "topic");
  writeFiles(folder, { "sub/untracked.pyx": slow("fresh") });
  fs.renameSync(`${folder}/sub/old.pyx`, `${folder}/sub/moved.pyx`);
  assert.deepEqual(since(folder).places, ["sub/untracked.pyx:1"]);
  assert.deepEqual(since(`${folder}/sub`).places, ["untracked.pyx:1"]);
});

test("--since calls no finding old because git does not list or watch its file", () => {
  const folder = makeRepository({ ".gitignore": "gen/\n", "assumed.pyx": slow("old") });
  git(folder, "update-index", "--assume-unchanged", "assumed.pyx");
  writeFiles(folder, { "assumed.pyx": slow("old") + slow("fresh"), "gen/a.pyx": slow() });
  assert.deepEqual(since(folder, "assumed.pyx").places, ["assumed.pyx:3"]);
  git(folder, "update-index", "--no-assume-unchanged", "assumed.pyx");
  git(folder, "restore", "assumed.pyx");
  assert.deepEqual(since(folder, "gen/a.pyx").places, ["gen/a.pyx:1"]);
});

test("--since is not misled by the GIT_DIR that a hook is given", () => {
  const folder = makeRepository({ "other/a.pyx": slow(), "pkg/a.pyx": "" });
  writeFiles(folder, { "pkg/a.pyx": slow() });
  const env = { GIT_DIR: `${folder}/.git`, GIT_INDEX_FILE: ".git/index" };
  assert.deepEqual(report(folder, ["--since", "HEAD", "pkg"], { env }).places, ["pkg/a.pyx:1"]);
});

test("--since --fix mends only the new findings", () => {
  const folder = makeRepository({ "a.pyx": slow("old") });
  commit(folder, { "a.pyx": slow("old") + slow("fresh") });
  assert.equal(since(folder, "--fix").status, 0);
  assert.equal(readFiles(folder)["a.pyx"], slow("old") + mended("fresh"));
});

test("--since names an unknown ref or a missing repository", () => {
  assert.match(
    extlint(makeRepository({}), ["--since=--output=x"]).stderr,
    /^extlint: this clone has no commit `--output=x`.*\n$/,
  );
  assert.match(
    extlint(makeProject({ "a.pyx": "" }), ["--since", "main"]).stderr,
    /^extlint: .*not a git repository.*\n$/,
  );
});
