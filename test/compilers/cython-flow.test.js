// Cython's statements are Python's, so Python shows which paths they can take.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bodyIn, cython, scopeInside } from "../../parsers/cython/index.ts";
import { runTool } from "../support/compilers.js";
import { assertIsPath, randomPrograms } from "../support/flow-oracle.js";
import { modelOf } from "../support/project.js";

const RUNS_EACH = 25;

const RUNNER = `
import json, random, threading

def mark(id):
    trace.append(str(id))

def ask(id):
    answer = sum(word[-1] in "+-" for word in trace) < 40 and random.random() < 0.6
    trace.append(f"{id}{'+' if answer else '-'}")
    return answer

def risky(id):
    fails = random.random() < 0.3
    trace.append(f"{id}{'!' if fails else ''}")
    if fails:
        raise random.choice([KeyError, ValueError])

def some():
    return range(random.randrange(3))

lock = threading.RLock()
random.seed(1)
for program in programs:
    traces = []
    for _ in range(${RUNS_EACH}):
        trace = []
        try:
            program()
            traces.append(trace + ["return"])
        except Exception:
            traces.append(trace + ["raise"])
    print(json.dumps(traces))
`;

function condition(part) {
  if (part.kind === "ask") return `ask(${part.id})`;
  if (part.kind === "not") return `(not ${condition(part.operand)})`;
  if (part.kind !== "choice") return `(${condition(part.left)} ${part.kind} ${condition(part.right)})`;
  return `(${condition(part.whenTrue)} if ${condition(part.test)} else ${condition(part.whenFalse)})`;
}

/** A block of two simple statements goes on its header's line. */
function clause(header, statements) {
  if (!statements) return [];
  const lines = statements.flatMap(spell);
  if (lines.length === 2 && !lines.some((line) => line.includes(":"))) return [`${header}: ${lines.join("; ")}`];
  return [`${header}:`, ...lines.map((line) => `    ${line}`)];
}

function spell({ kind, id, test: asked, arms, body, otherwise, handler, cleanup, cases, hasDefault }) {
  switch (kind) {
    case "expression":
      return [`${asked.kind === "or" ? "assert" : "value ="} ${condition(asked)}`];
    case "if":
      return [
        ...arms.flatMap((arm, index) => clause(`${index ? "elif" : "if"} ${condition(arm.test)}`, arm.body)),
        ...clause("else", otherwise),
      ];
    case "while":
      return [...clause(`while ${condition(asked)}`, body), ...clause("else", otherwise)];
    case "for":
      return [...clause("for item in some()", body), ...clause("else", otherwise)];
    case "switch": {
      const pattern = (index) => (hasDefault && index === cases.length - 1 ? "_" : index);
      const lines = cases.flatMap((statements, index) => clause(`case ${pattern(index)}`, statements));
      // The loop gives a case's `break` something to leave.
      return ["for once in [0]:", "    match random.randrange(4):", ...lines.map((line) => `        ${line}`)];
    }
    case "try":
      return [
        ...clause("try", body),
        ...clause(["except", "except KeyError as error", "except Exception"][body.length % 3], handler),
        ...clause("else", otherwise),
        ...clause("finally", cleanup),
      ];
    case "with":
      return clause(body.length % 2 ? "with lock" : "with suppress(KeyError)", body);
    case "raise":
      return ["raise KeyError"];
    default:
      return [id ? `${kind}(${id})` : kind];
  }
}

test("every path that Python takes is a path of the graph", () => {
  const kinds = ["while", "for", "switch", "try", "with", "loop-else", "try-else", "finally"];
  const sources = randomPrograms(kinds, 200).map((body, index) => clause(`def f${index}()`, body).join("\n"));
  const names = sources.map((_, index) => `f${index}`);
  const input = ["from contextlib import suppress", ...sources, `programs = [${names}]`, RUNNER].join("\n");
  const output = runTool(".", "python", ["-W", "ignore", "-"], { input }).stdout;
  const traces = output.trim().split("\n").map(JSON.parse);
  const model = modelOf(cython, { "programs.pyx": `${sources.join("\n")}\n` });
  const headers = model.regions().filter(({ keyword }) => keyword === "def");
  assert.equal(headers.length, traces.length);
  for (const [index, header] of headers.entries()) {
    const { graph } = bodyIn(scopeInside(header));
    for (const trace of traces[index]) assertIsPath(graph, trace, sources[index]);
  }
});
