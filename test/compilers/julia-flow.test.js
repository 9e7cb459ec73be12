import assert from "node:assert/strict";
import { test } from "node:test";
import { lower } from "../../parsers/julia/flow/lowering.ts";
import { julia as language } from "../../parsers/julia/language.ts";
import { assertIsPath, randomPrograms } from "../support/flow-oracle.js";
import { makeProject, modelOf } from "../support/project.js";
import { julia, lines } from "./julia-tools.js";

const RUNS = 8;

const RUNTIME = `
const STATE = Ref(UInt32(1))
const ASKED = Ref(0)
roll(limit) = Int((STATE[] = STATE[] * 0x0019660d + 0x3c6ef35f) >> 16) % limit
mark(id) = print(id, " ")
function ask(id)
    answer = (ASKED[] += 1) <= 40 && roll(2) == 0
    print(id, answer ? "+ " : "- ")
    answer
end
risky(id) = roll(3) == 0 ? (print(id, "! "); error()) : mark(id)
function trace(program)
    ASKED[] = 0
    println(try program(); "return" catch; "raise" end)
end
`;

function spellTest(test) {
  if (test.kind === "ask") return `ask(${test.id})`;
  if (test.kind === "not") return `!(${spellTest(test.operand)})`;
  if (test.kind === "choice")
    return `(${spellTest(test.test)} ? ${spellTest(test.whenTrue)} : ${spellTest(test.whenFalse)})`;
  return `(${spellTest(test.left)} ${test.kind === "and" ? "&&" : "||"} ${spellTest(test.right)})`;
}

const spellBlock = (statements) => `${statements.map(spell).join("\n")}\n`;
const clause = (keyword, statements) => (statements ? `${keyword}\n${spellBlock(statements)}` : "");

/** The place of a statement in its block picks among the spellings that Julia has for it. */
function spell(statement, place) {
  const { kind, id, test, arms, body, handler, otherwise, cleanup, label } = statement;
  const pick = (...spellings) => spellings[place % spellings.length];
  switch (kind) {
    case "mark":
    case "risky":
      return pick(`${kind}(${id})`, `x = ${kind}(${id})`, `let y = ${kind}(${id}); y end`);
    case "expression":
      return pick(spellTest(test), `@assert ${spellTest(test)}`, `[${spellTest(test)} for _ in 1:2 if roll(2) == 0]`);
    case "if": {
      const branches = arms.map((arm, index) => clause(`${index ? "elseif" : "if"} ${spellTest(arm.test)}`, arm.body));
      const whole = `${branches.join("")}${clause("else", otherwise)}end`;
      const isPlain = arms.length === 1 && !otherwise;
      return pick(
        whole,
        `x = ${whole}`,
        isPlain ? `${spellTest(arms[0].test)} && ${clause("begin", arms[0].body)}end` : whole,
      );
    }
    case "while":
      return `${clause(`while ${spellTest(test)}`, body)}end`;
    case "for":
      return `${clause(pick("for _ in 1:roll(3)", "@inbounds for _ in 1:roll(3), _ in 1:roll(3)"), body)}end`;
    case "try":
      return `${pick("", "x = ")}${clause("try", body)}${clause("catch", handler)}${clause("else", otherwise)}${clause("finally", cleanup)}end`;
    case "goto":
      return `${spellTest(test)} && @goto ${label}`;
    case "label":
      return `@label ${label}`;
    case "raise":
      return pick('error("failed")', "throw(DomainError(0))");
    default:
      return kind;
  }
}

test("every path that Julia takes is a path of the graph", () => {
  const programs = randomPrograms(["while", "for", "try", "finally", "try-else", "goto"], 120);
  const sources = programs.map((body, index) => `function program${index}()\n${spellBlock(body)}end\n`);
  const files = { "programs.jl": sources.join("") };
  const code = `${RUNTIME}include("programs.jl")
    for index in 0:${sources.length - 1}, _ in 1:${RUNS}; trace(getfield(Main, Symbol(:program, index))); end`;
  const traces = lines(julia(makeProject(files), code, "--compile=min"));
  assert.equal(traces.length, sources.length * RUNS);
  const graphs = modelOf(language, files)
    .regions()
    .map(({ tree }) => lower(tree.root.children[0]));
  for (const [run, trace] of traces.entries()) {
    const index = Math.floor(run / RUNS);
    assertIsPath(graphs[index], trace.split(" "), sources[index]);
  }
});
