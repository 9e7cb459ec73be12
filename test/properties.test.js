// RUNS=20000 SEED=7 makes a longer search.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { replace } from "../src/core/edit.ts";
import { relativePath } from "../src/core/paths.ts";
import { SourceFile } from "../src/core/source-file.ts";
import { applyEdits } from "../src/fix/apply.ts";
import { fixtures } from "./support/fixtures.js";
import { assertRobust, mutate, mutation, sourceNames } from "./support/mutations.js";
import { lintFolder, makeProject } from "./support/project.js";

const options = {
  includeErrorInReport: true,
  seed: Number(process.env.SEED ?? 1),
  numRuns: Number(process.env.RUNS ?? 400),
};
const cases = new Map(fixtures().map(({ name, files }) => [name, files]));
const caseName = fc.noBias(fc.constantFrom(...cases.keys()));

test("mutated fixtures never crash, and their fixes settle without a parse error", () =>
  fc.assert(
    fc.asyncProperty(
      caseName,
      fc.nat(),
      fc.array(mutation, { minLength: 1, maxLength: 3 }),
      (name, pick, mutations) => {
        const files = cases.get(name);
        const sources = sourceNames(files);
        const victim = sources[pick % sources.length];
        return assertRobust({ ...files, [victim]: mutations.reduce(mutate, files[victim]) });
      },
    ),
    options,
  ));

const RESTYLINGS = {
  tabs: (text) =>
    /^(?: {4})* {1,3}\S/m.test(text) ? text : text.replace(/^(?: {4})+/gm, (indent) => "\t".repeat(indent.length / 4)),
  "doubled indents": (text) => text.replace(/^ +/gm, "$&$&"),
  "trailing spaces": (text) => text.replace(/(?<=[^\\\n])\n/g, "  \n"),
  "spaces after commas": (text) => text.replaceAll(", ", ",   "),
  "no final newline": (text) => text.trimEnd(),
  "a wide comment at the end": (text, name) => `${text}\n${/\.(p[xy]|jl)/.test(name) ? "#" : "//"} é😀\n`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
};

async function findingsIn(files) {
  const folder = makeProject(files);
  const { findings } = await lintFolder(folder, { select: ["ALL"] });
  return findings.map(
    ({ rule, file, start, fix }) => `${relativePath(folder, file.path)}:${file.lineOf(start)} ${rule} ${fix?.safety}`,
  );
}

test("reformatting and line ends change no finding", () =>
  fc.assert(
    fc.asyncProperty(caseName, fc.subarray(Object.keys(RESTYLINGS), { minLength: 1 }), async (name, styles) => {
      const files = cases.get(name);
      const restyled = sourceNames(files).map((file) => [
        file,
        styles.reduce((text, style) => RESTYLINGS[style](text, file), files[file]),
      ]);
      assert.deepEqual(await findingsIn({ ...files, ...Object.fromEntries(restyled) }), await findingsIn(files));
    }),
    options,
  ));

test("an edit keeps every character outside it, however the file was saved", () => {
  const saved = fc.string({ unit: fc.constantFrom("a", "é", "\n", "\r\n", "\uFEFF") });
  const property = fc.property(saved, saved, saved, (before, middle, after) => {
    const lengthOf = (raw) => new SourceFile("a", raw).text.length;
    const file = new SourceFile("a", `${before}<${middle}>${after}`);
    const edit = replace(file.at(lengthOf(`${before}<`), lengthOf(`${before}<${middle}`)), "x");
    assert.equal(applyEdits(file, [edit]), `${before}<x>${after}`);
  });
  fc.assert(property, options);
});
