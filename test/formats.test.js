import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { SourceFile } from "../src/core/source-file.ts";
import { formatGithub } from "../src/report/github.ts";
import { formatJson } from "../src/report/json.ts";
import { formatRdjson } from "../src/report/rdjson.ts";
import { formatSarif } from "../src/report/sarif.ts";
import { formatText } from "../src/report/text.ts";
import { git, makeRepository } from "./support/git.js";
import { extlint, makeProject, readFiles, report, writeFiles } from "./support/project.js";
import { DIVIDES, filler, mended, NOINLINE, PAIR, RULE, slow, THRUST_PAIR } from "./support/samples.js";

const require = createRequire(import.meta.url);
// Before the finding stand 9 characters, which are 10 UTF-16 units and 13 bytes.
const WIDE = { "a b,é%.cu": `/* é😀 */ ${NOINLINE}` };
const output = (folder, format, ...args) => extlint(folder, ["--output-format", format, ...args]).stdout;
const parsed = (folder, format) => JSON.parse(output(folder, format));

test("text shows the code, and ends with what the fixes would mend", () => {
  const { stdout } = extlint(makeProject({ "a.pyx": slow() + DIVIDES, "k.cu": `\t${NOINLINE}` }), []);
  assert.match(
    stdout,
    /^warning\[cython\/missing-noexcept\]: .*\n --> a\.pyx:1:11\n1 \| cdef void halve.*\n {2}\| {11}\^{5}\n/,
  );
  assert.match(stdout, /1 \| {5}__noinline__.*\n {2}\| {5}\^{12}\n/);
  assert.match(stdout, /3 findings in 2 files\.\n--fix would mend 1; --fix --unsafe-fixes would mend 1 more\.\n$/);
  assert.ok(!stdout.includes("\x1b"));
});

test("text is coloured where colour can show", () => {
  assert.ok(
    extlint(makeProject({ "a.pyx": slow() }), [], { env: { FORCE_COLOR: "1", NO_COLOR: "" } }).stdout.includes(
      "\x1b[33m",
    ),
  );
});

test("text folds info findings unless they were asked for", () => {
  const folder = makeProject({ "k.cu": THRUST_PAIR });
  const { stdout, status } = extlint(folder, []);
  assert.match(stdout, /^info\[cuda\/prefer-cuda-std\]: 1 finding in 1 file/);
  assert.equal(status, 0);
  for (const args of [
    ["--select", "cuda/prefer-cuda-std"],
    ["--fail-on", "info"],
  ])
    assert.match(extlint(folder, args).stdout, /--> k\.cu:3/);
});

test("source text and paths cannot steer a terminal or a CI log", () => {
  const folder = makeProject({ "::error::x\n::stop.cu": `/* \x1b[2J ##[error]x */ ${NOINLINE}` });
  for (const format of ["text", "concise"]) {
    assert.doesNotMatch(output(folder, format), /^\s*::|##\[/m);
    assert.ok(!output(folder, format).includes("\x1b"));
  }
  assert.match(output(folder, "github"), /^::warning file=%3A%3Aerror%3A%3Ax%0A%3A%3Astop\.cu,.*\n$/);
});

test("concise, json and github count columns in characters", () => {
  const folder = makeProject(WIDE);
  assert.match(output(folder, "concise"), /^a b,é%\.cu:1:10: warning\[cuda\/uncommented-noinline\] /);
  const [{ column, endColumn, fix }] = report(folder).findings;
  assert.deepEqual([column, endColumn, fix], [10, 22, null]);
  assert.match(
    output(folder, "github"),
    /^::warning file=a b%2Cé%25\.cu,line=1,endLine=1,col=10,endColumn=22,title=extlint \(cuda\/uncommented-noinline\)::/,
  );
});

test("sarif is valid, and counts columns in UTF-16 units", () => {
  const log = parsed(makeProject({ ...WIDE, ...PAIR, "binary.jl": "\0" }), "sarif");
  const ajv = new Ajv({ schemaId: "auto", format: "full", logger: false });
  ajv.addMetaSchema(require("ajv/lib/refs/json-schema-draft-04.json"));
  assert.ok(ajv.validate(require("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"), log), ajv.errorsText());
  const [{ results, tool, invocations }] = log.runs;
  const { artifactLocation, region } = results[0].locations[0].physicalLocation;
  assert.deepEqual([artifactLocation.uri, region.startColumn], ["a%20b%2C%C3%A9%25.cu", 11]);
  assert.equal(results[2].fixes[0].artifactChanges.length, 2);
  assert.ok(results.every(({ ruleId, ruleIndex }) => tool.driver.rules[ruleIndex].id === ruleId));
  assert.match(invocations[0].toolExecutionNotifications[0].message.text, /binary/);
});

test("gitlab's fingerprints are distinct, and survive moved lines", () => {
  const folder = makeProject({ "a.pyx": slow(), "k.cu": `${NOINLINE}namespace b {\n${NOINLINE}}\n` });
  const fingerprints = () => parsed(folder, "gitlab").map(({ fingerprint }) => fingerprint);
  const before = fingerprints();
  assert.equal(new Set(before).size, 3);
  writeFiles(folder, { "a.pyx": filler(2) + slow() });
  assert.deepEqual(fingerprints(), before);
  const [{ check_name, severity, location }] = parsed(folder, "gitlab");
  assert.deepEqual([check_name, severity, location.path, location.lines.begin], [RULE, "minor", "a.pyx", 3]);
});

test("rdjson counts columns in bytes, and suggests only safe fixes within one file", () => {
  const [wide, single, unsafe, ...pair] = parsed(
    makeProject({ ...WIDE, "b.pyx": slow("é") + DIVIDES, ...PAIR }),
    "rdjson",
  ).diagnostics;
  assert.deepEqual([wide.severity, wide.location.range.start], ["WARNING", { line: 1, column: 14 }]);
  const [{ range, text }] = single.suggestions;
  const bytes = Buffer.from(slow("é"));
  assert.equal(
    `${bytes.subarray(0, range.start.column - 1)}${text}${bytes.subarray(range.end.column - 1)}`,
    mended("é"),
  );
  assert.deepEqual(
    [unsafe, ...pair].flatMap(({ suggestions }) => suggestions),
    [],
  );
});

test("--statistics counts each rule's findings and fixes", () => {
  const folder = makeProject({ "a.pyx": slow() + DIVIDES, "k.cu": NOINLINE });
  assert.match(
    output(folder, "text", "--statistics"),
    /^2 {2}cython\/missing-noexcept +1 safe fix, 1 unsafe fix\n1 {2}cuda\/uncommented-noinline\n/,
  );
  assert.deepEqual(report(folder, ["--statistics"]).statistics[0], { rule: RULE, count: 2, safe: 1, unsafe: 1 });
});

test("CI formats name files from the top of the repository, but reviewdog's from where it runs", () => {
  const folder = `${makeRepository({ "pkg/a.pyx": slow() })}/pkg`;
  assert.match(output(folder, "github"), /^::warning file=pkg\/a\.pyx,/);
  assert.deepEqual(parsed(folder, "gitlab"), parsed(`${folder}/..`, "gitlab"));
  assert.deepEqual(parsed(folder, "sarif"), parsed(`${folder}/..`, "sarif"));
  assert.equal(parsed(folder, "rdjson").diagnostics[0].location.path, "a.pyx");
});

test("control characters in a file's name reach no CI log, and its patch applies", () => {
  const names = ["c\rr.pyx", 'e\x1b"x.pyx'];
  const folder = makeRepository(Object.fromEntries(names.map((name) => [name, slow()])));
  assert.doesNotMatch(output(folder, "github"), /(?!\n)\p{Cc}/u);
  git(folder, "apply", `${makeProject({ "fix.patch": extlint(folder, ["--diff"]).stdout })}/fix.patch`);
  assert.deepEqual(Object.values(readFiles(folder)), [mended(), mended()]);
});

test("every format with room for related places shows them", () => {
  const [source, header] = [
    new SourceFile(resolve("a.pyx"), "use(p)\n"),
    new SourceFile(resolve("b.pxd"), "\nfree(p)\n"),
  ];
  const related = [{ at: header.at(1, 5), label: "freed here" }];
  const finding = { ...source.at(0, 3), rule: RULE, severity: "warning", message: "M.", advice: "A.", related };
  const run = { rules: [], findings: [finding], known: [], stale: [], unread: [], notes: [], failures: [] };
  const colors = new Proxy({}, { get: () => String });
  assert.match(
    formatText(run, { colors, isFolded: () => false }),
    /::: b\.pxd:2:1\n2 \| free\(p\)\n {2}\| ---- freed here\n/,
  );
  assert.match(formatGithub(run, process.cwd()), /%0ASee b\.pxd:2: freed here\n$/);
  assert.deepEqual(JSON.parse(formatJson(run)).findings[0].related, [
    { path: "b.pxd", line: 2, column: 1, endLine: 2, endColumn: 5, label: "freed here" },
  ]);
  const [{ physicalLocation, message }] = JSON.parse(formatSarif(run, process.cwd())).runs[0].results[0]
    .relatedLocations;
  assert.deepEqual(
    [physicalLocation.artifactLocation.uri, physicalLocation.region.startLine, message.text],
    ["b.pxd", 2, "freed here"],
  );
  const [{ location, message: label }] = JSON.parse(formatRdjson(run)).diagnostics[0].related_locations;
  assert.deepEqual([location.path, location.range.start.line, label], ["b.pxd", 2, "freed here"]);
});
