import assert from "node:assert/strict";
import { test } from "node:test";
import Ajv from "ajv";
import { parse } from "smol-toml";
import { SourceFile } from "../src/core/source-file.ts";
import { registry } from "../src/main.ts";
import { allSettings, parseSettings } from "../src/settings/parse.ts";
import { selectedRuleIds } from "../src/settings/selection.ts";
import { extlint, makeProject, readFiles, report } from "./support/project.js";
import { NOINLINE, RULE, slow } from "./support/samples.js";

const OPT_IN = "cython/none-argument";

for (const [layers, expected] of [
  [[], [RULE]],
  [[{ select: ["cython"] }], [RULE]],
  [[{ select: ["ALL"] }], [RULE, OPT_IN]],
  [[{ select: [OPT_IN] }], [OPT_IN]],
  [[{ extendSelect: [OPT_IN] }], [RULE, OPT_IN]],
  [[{ select: [RULE], ignore: ["cython"] }], [RULE]],
  [[{ select: [RULE], ignore: [RULE] }], []],
  [[{ ignore: [RULE] }, { select: ["cython"] }], [RULE]],
  [[{ select: [RULE] }, { ignore: ["ALL"] }], []],
]) {
  test(`selection ${JSON.stringify(layers)}`, () => {
    assert.deepEqual(
      [RULE, OPT_IN].filter((id) => selectedRuleIds(registry, layers).has(id)),
      expected,
    );
  });
}

test("the example of each setting is valid", () => {
  for (const setting of allSettings(registry)) {
    assert.ok(
      parseSettings(registry, new SourceFile("extlint.toml", `${setting.key} = ${setting.example}`)).has(setting),
    );
  }
});

test("the nearest settings win, and --config replaces them all", () => {
  const folder = makeProject({
    "pyproject.toml": '\uFEFF[tool.extlint]\r\nignore = ["cython"]\r\n',
    "a.pyx": slow(),
    "plain/pyproject.toml": '[project]\nname = "plain"\n',
    "plain/b.pyx": slow(),
    "own/extlint.toml": "",
    "own/c.pyx": slow(),
  });
  assert.deepEqual(report(folder).places, ["own/c.pyx:1"]);
  assert.equal(report(folder, ["--config", "own/extlint.toml"]).findings.length, 3);
});

test("severity, fail-on and per-file-ignores", () => {
  const settings = `fail-on = "error"\n[severity]\ncython = "info"\n"${RULE}" = "error"\n[per-file-ignores]\n"tests/" = ["cython"]\n`;
  const folder = makeProject({
    "extlint.toml": settings,
    "a.pyx": slow(),
    "tests/t.pyx": slow(),
    "tests/k.cu": NOINLINE,
  });
  assert.deepEqual(
    report(folder).findings.map(({ path, severity }) => `${path} ${severity}`),
    ["a.pyx error", "tests/k.cu info"],
  );
  assert.deepEqual([report(folder).status, report(folder, ["tests"]).status], [1, 0]);
});

for (const [contents, message] of [
  ['selct = ["cython"]', /unknown setting `selct`; did you mean `select`\?/],
  ['cccl-min = "3.0"', /did you mean `cuda\.cccl-min`\?/],
  ['[cuda]\nccl-min = "3.0"', /did you mean `cuda\.cccl-min`\?/],
  ['ignore = ["cython/missing-noexept"]', /did you mean `cython\/missing-noexcept`\?/],
  ['select = "cython"', /`select` must be a list/],
  ["cuda = 3", /`cuda` must be a table/],
  ["\nselect = [", /extlint\.toml:2: /],
  ["<<<<<<< ours\n=======\n>>>>>>> theirs\n", /merge-conflict markers/],
  [Buffer.from("\uFEFFselect = []", "utf16le"), /UTF-16/],
]) {
  test(`a bad settings file gets one line: ${message.source}`, () => {
    const { status, stderr } = extlint(makeProject({ "extlint.toml": contents, "a.pyx": slow(), "b.pyx": "" }), []);
    assert.equal(status, 2);
    assert.match(stderr, /^extlint: extlint\.toml.*\n$/);
    assert.match(stderr, message);
  });
}

for (const [files, note] of [
  [{ "pyproject.toml": "[tool.Extlint]\n" }, /\[tool\.Extlint\] in pyproject\.toml is not read/],
  [{ "pyproject.toml": "[extlint]\n" }, /\[extlint\] in pyproject\.toml is not read/],
  [{ ".extlint.toml": "" }, /\.extlint\.toml is not read/],
  [{ "Extlint.toml": "" }, /Extlint\.toml is not read/],
  [{ "extlint.toml": "", "pyproject.toml": "[tool.extlint]\n" }, /pyproject\.toml is not read, since extlint\.toml/],
  [
    { "extlint.toml": "", "pyproject.toml": '[dependency-groups]\ndev = ["extlint"]\n', "extlint-baseline.json": "" },
    /^$/,
  ],
]) {
  test(`settings that are passed over are named: ${note.source}`, () => {
    assert.match(report(makeProject({ ...files, "a.pyx": slow() })).notes.join(), note);
  });
}

test("an unfixable rule reports, but mends nothing", () => {
  const folder = makeProject({ "extlint.toml": 'unfixable = ["cython"]', "a.pyx": slow() });
  const [{ fix, caveat }] = report(folder, ["--fix", "--unsafe-fixes"]).findings;
  assert.deepEqual([fix, readFiles(folder)["a.pyx"]], [null, slow()]);
  assert.match(caveat, /unfixable/);
});

test("the schema takes the example of each setting, and refuses what extlint refuses", () => {
  const accepts = new Ajv().compile(JSON.parse(extlint(makeProject(), ["schema"]).stdout));
  for (const { key, example } of allSettings(registry)) assert.ok(accepts(parse(`${key} = ${example}`)), key);
  for (const bad of [
    "selct = []",
    'select = "cython"',
    'ignore = ["cython/none"]',
    "cuda.ccl-min = 3",
    'severity.cuda = "fatal"',
  ]) {
    assert.equal(accepts(parse(bad)), false, bad);
  }
});
