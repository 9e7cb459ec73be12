import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { boxesIn } from "../../parsers/julia/closures/boxes.ts";
import { julia as language } from "../../parsers/julia/language.ts";
import { mayHoldClosure } from "../../parsers/julia/outline/glances.ts";
import { functionsAround } from "../../parsers/julia/syntax/functions.ts";
import { groupBy } from "../../src/core/collections.ts";
import { fixtures } from "../support/fixtures.js";
import { makeProject, modelOf } from "../support/project.js";
import { julia, lines, quoted } from "./julia-tools.js";

/** The outermost functions in which extlint sees a box, with the variables' names. */
function claimsIn(files) {
  const { project } = modelOf(language, files);
  return Object.keys(files).flatMap((name) => {
    const model = project.model(language, path.join(project.root, name));
    const boxes = model
      .regions()
      .filter(mayHoldClosure)
      .flatMap(({ tree }) => boxesIn(tree.root));
    return [...groupBy(boxes, ({ capture }) => functionsAround(capture).at(-1).node)].map(([node, found]) => ({
      name,
      // Templates for `@eval` splice in names and types. A placeholder stands in for each.
      code: node.findAll("interpolation_expression").length > 0 && isTemplate(node) ? withoutSplices(node) : node.text,
      place: `${name}:${model.file.lineOf(node.start)}`,
      variables: found.map(({ capture }) => capture.text),
    }));
  });
}

const isTemplate = (node) => node.ancestors().some((outer) => /^(?:@eval|quote|:\()/.test(outer.text));

function withoutSplices(node) {
  const splices = node
    .findAll("interpolation_expression")
    .filter((splice) => !splice.closest("interpolation_expression"));
  return splices.reduceRight(
    (text, { start, end }) => `${text.slice(0, start - node.start)}spliced${text.slice(end - node.start)}`,
    node.text,
  );
}

/** How many claims lowering confirmed. It must refute none. */
function confirm(claims) {
  const list = claims.map(({ name, code }) => `(${quoted(name)}, ${quoted(code)})`).join(",\n");
  const folder = makeProject({ "functions.jl": `[${list}]` });
  const code = `include(${quoted(path.join(import.meta.dirname, "julia-boxes.jl"))}); report(include("functions.jl"))`;
  const answers = lines(julia(folder, code, "-O0")).map((line) => line.split(" ").slice(1));
  assert.equal(answers.length, claims.length);
  const judged = claims.flatMap(({ place, variables }, index) =>
    answers[index][0] === "?"
      ? []
      : variables.map((variable) => ({ place, variable, isBoxed: answers[index].includes(variable) })),
  );
  assert.deepEqual(
    judged.filter(({ isBoxed }) => !isBoxed),
    [],
  );
  return judged.length;
}

const countOf = (claims) => claims.flatMap(({ variables }) => variables).length;

test("each box that is seen in the fixtures is one that lowering makes", () => {
  const files = fixtures("julia/").flatMap((each) =>
    Object.entries(each.files).map(([name, text]) => [`${each.name}/${name}`, text]),
  );
  const claims = claimsIn(Object.fromEntries(files.filter(([name]) => name.endsWith(".jl"))));
  assert.ok(confirm(claims) >= 0.9 * countOf(claims));
});

test("each box that is seen in Base and the standard library is one that lowering makes", (context) => {
  const [share] = lines(julia(makeProject(), 'print(joinpath(Sys.BINDIR, Base.DATAROOTDIR, "julia"))'));
  const names = fs
    .readdirSync(share, { recursive: true })
    .filter((name) => /^(?:base|Compiler\/src|stdlib\/.*\/src)\/.*\.jl$/.test(name));
  const claims = claimsIn(
    Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(share, name), "utf8")])),
  );
  const confirmed = confirm(claims);
  context.diagnostic(
    `${confirmed} of ${countOf(claims)} boxes in ${names.length} files were confirmed; the rest do not lower alone`,
  );
  assert.ok(confirmed > 50 && confirmed >= 0.9 * countOf(claims));
});
