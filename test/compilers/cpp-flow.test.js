// The graphs of C++ functions, judged by what g++ makes of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { flowOf } from "../../parsers/cpp/flow/function-flow.ts";
import { cpp } from "../../parsers/cpp/language.ts";
import { runTool } from "../support/compilers.js";
import { assertIsPath, randomPrograms } from "../support/flow-oracle.js";
import { makeProject, modelOf } from "../support/project.js";

const PROGRAMS = 150;
const RUNS = 25;

function condition(test) {
  switch (test.kind) {
    case "ask":
      return `ask(${test.id})`;
    case "not":
      return `!${condition(test.operand)}`;
    case "choice":
      return `(${condition(test.test)} ? ${condition(test.whenTrue)} : ${condition(test.whenFalse)})`;
    default:
      return `(${condition(test.left)} ${test.kind === "and" ? "&&" : "or"} ${condition(test.right)})`;
  }
}

const block = (statements) => `{ ${statements.map((one) => SPELLINGS[one.kind](one)).join("\n")} }`;

const SPELLINGS = {
  mark: ({ id }) => `mark(${id});`,
  risky: ({ id }) => `risky(${id});`,
  expression: ({ test }) => `{ bool kept = (roll(), ${condition(test)}); }`,
  return: () => "return;",
  raise: () => "throw 1;",
  break: () => "break;",
  continue: () => "continue;",
  if: ({ arms, otherwise }) =>
    [
      ...arms.map(({ test, body }) => `if (${condition(test)}) ${block(body)}`),
      ...(otherwise ? [block(otherwise)] : []),
    ].join(" else "),
  while: ({ test, body }) =>
    body.length % 2
      ? `while (${condition(test)}) ${block(body)}`
      : `for (int i = 0; ${condition(test)}; ++i) ${block(body)}`,
  do: ({ test, body }) => `do ${block(body)} while (${condition(test)});`,
  for: ({ body }) => `for (int item : std::vector<int>(roll() % 3)) ${block(body)}`,
  switch: ({ cases, hasDefault }) => {
    const label = (index) => (hasDefault && index === cases.length - 1 ? "default" : `case ${index}`);
    return `switch (roll() % 4) { ${cases.map((body, index) => `${label(index)}: ${block(body)}`).join("\n")} }`;
  },
  try: ({ body, handler }) => `try ${block(body)} catch (${body.length % 2 ? "int" : "..."}) ${block(handler)}`,
  goto: ({ label, test }) => `if (${condition(test)}) goto ${label};`,
  label: ({ label }) => `${label}:;`,
};

const RUNNER = `#include <cstdio>
#include <random>
#include <vector>
std::mt19937 roll;
int asked;
void mark(int id) { printf("%d ", id); }
bool ask(int id) { bool yes = ++asked <= 40 && roll() % 2; printf("%d%c ", id, yes ? '+' : '-'); return yes; }
void risky(int id) { if (roll() % 3) return mark(id); printf("%d! ", id); throw 2; }
void run(void (*program)()) {
  for (int i = 0; i < ${RUNS}; ++i) {
    asked = 0;
    try { program(); puts("return"); } catch (int) { puts("raise"); }
  }
}
#include "programs.cpp"
`;

test("every path that g++ takes through a random function is a path of its graph", () => {
  const programs = randomPrograms(["while", "do", "for", "switch", "try", "goto"], PROGRAMS);
  const sources = programs.map((body, index) => `void program${index}() ${block(body)}`);
  const main = `int main() { ${sources.map((_, index) => `run(program${index});`).join(" ")} }`;
  const folder = makeProject({ "main.cpp": RUNNER + main, "programs.cpp": sources.join("\n") });
  runTool(folder, "g++", ["-w", "main.cpp", "-o", "main"]);
  const traces = runTool(folder, "./main", []).stdout.trim().split("\n");

  const regions = modelOf(cpp, { "programs.cpp": sources.join("\n") }).regions();
  assert.deepEqual([regions.length, traces.length], [PROGRAMS, PROGRAMS * RUNS]);
  for (const [index, trace] of traces.entries()) {
    const program = Math.floor(index / RUNS);
    const [owner] = regions[program].tree.root.findAll("function_definition");
    assertIsPath(flowOf(owner).graph, trace.split(" "), sources[program]);
  }
});
