import {
  type CppModel,
  type CppNode,
  callOf,
  cpp,
  isArm,
  isAssertion,
  isOnlyFor,
  isSideCodeAt,
  pathUp,
  someFileReached,
  statementBefore,
} from "../../parsers/cpp/index.ts";
import {
  defineRule,
  mayMention,
  oncePer,
  quote,
  type Report,
  replace,
  surround,
  withoutParentheses,
} from "../../src/core/index.ts";
import { insertStatement } from "./shared/statement-edits.ts";

const allocator = (statements: string) => ({
  "pool.cu": `#include <cassert>

float* grab(int n)
{
  float* p = nullptr;
${statements}
  return p;
}
`,
});

const CUDA_CALL = /cu(?:da|blas|dnn|fft|rand|solver|sparse)?[A-Z]\w*/;
const WHOLE_CUDA_CALL = new RegExp(`^${CUDA_CALL.source}$`);
const EFFECT = /Malloc|Alloc|Free|Memcpy|Memset|Set(?![a-z])|Create(?!ChannelDesc)|Destroy|Launch|(?:R|Unr)egister/;

export default defineRule({
  id: "cuda/call-in-assert",
  language: cpp,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A CUDA call that does work inside `assert`.",
    why:
      "With `NDEBUG`, which release builds define, `assert` drops its whole argument. The allocation, copy or launch " +
      "is then never made, and the program goes on with a null pointer or stale data. Make the call first, and " +
      "assert on its result. A macro of the project's that only hands its argument to `assert` is treated alike.",
    exempt: [
      "Calls that only ask or wait, such as `cudaGetLastError` and `cudaDeviceSynchronize`.",
      "Code after `#undef NDEBUG` or under `#ifndef NDEBUG`.",
      "A project's own `assert`.",
    ],
    fix:
      "Moves the call into a variable before the `assert`. It is unsafe, because release builds then make the call. " +
      "There is none if the call is made only after `&&` or `||`, or if the `assert` is no statement of its own.",
    bad: allocator("  assert(cudaMalloc(&p, n * sizeof(float)) == cudaSuccess);"),
    good: allocator(
      "  [[maybe_unused]] const auto status = cudaMalloc(&p, n * sizeof(float));\n  assert(status == cudaSuccess);",
    ),
  },
  triggers: CUDA_CALL,
  worthReading: (model) => mayMention(model, undefined, EFFECT),
  worthParsing: (model, { 0: name, index }) => hasEffect(name) && mayStandInAssertion(model, index),
  visit: {
    call_expression(call, { model, report }) {
      const assertion = assertionAround(call);
      if (!assertion || isOnlyFor(model, call.start, "debug") || keepsAssertions(model, call.start)) return;
      report({
        at: call.field("function") ?? call,
        anchor: assertion.start,
        severity: isSideCodeAt(call) ? "info" : undefined,
        message: `With \`NDEBUG\`, ${quote(callOf(assertion)?.name ?? "")} drops this call to ${quote(callOf(call)?.name ?? "")}, so a release build never makes it.`,
        advice: "Make the call first, and check its result afterwards.",
        ...hoist(call, assertion),
      });
    },
  },
});

function hasEffect(name: string): boolean {
  return WHOLE_CUDA_CALL.test(name) && EFFECT.test(name) && !/Get(?![a-z])/.test(name);
}

/** Whether an earlier word of the statement is an assertion. Only one that is called is looked up in the headers. */
function mayStandInAssertion(model: CppModel, offset: number): boolean {
  const words = model.outline.isCode(offset) ? statementBefore(model, offset) : [];
  return words.some((word, at) => words[at + 1] === "(" && isAssertion(model, word));
}

function assertionAround(node: CppNode): CppNode | undefined {
  const call = callOf(node);
  if (!call || call.receiver || !hasEffect(call.name)) return undefined;
  const path = pathUp(node);
  if (path.some((outer) => outer.is("sizeof_expression", "decltype"))) return undefined;
  return path.find((outer) => {
    const { callee, arguments: [first] = [] } = callOf(outer) ?? {};
    return callee?.is("identifier") && first?.contains(node) && isAssertion(node.model, callee.text);
  });
}

function keepsAssertions(model: CppModel, offset: number): boolean {
  return someFileReached(model, (reached) =>
    reached.outline
      .directives("undef")
      .some(
        (undef) => reached.outline.operandOf(undef).trim() === "NDEBUG" && (reached !== model || undef.start < offset),
      ),
  );
}

function hoist(call: CppNode, assertion: CppNode): Pick<Report, "fix" | "noFixBecause"> {
  const statement = assertion.parent;
  if (pathUp(call, assertion).some(isArm))
    return { noFixBecause: "the call is made only if the test before it allows" };
  const assignment = pathUp(call, assertion).find((node) => node.is("assignment_expression"));
  const moved = withoutParentheses(assignment ?? call);
  const name = statusNames(call.root).get(call) ?? "status";
  const code = `[[maybe_unused]] const auto ${name} = ${call.file.slice(moved)};`;
  // A jump may not pass an initialisation.
  const mayBeJumpedOver = statement?.parent?.is("case_statement") || hasGoto(call.root);
  // The last statement of a macro takes its semicolon from each use.
  const edits =
    statement?.is("expression_statement") &&
    (insertStatement(statement, code, mayBeJumpedOver) ?? surround(assertion, `do { ${code} `, "; } while (0)"));
  if (!edits) return { noFixBecause: "the assertion is no statement of its own" };
  return {
    fix: {
      title: "Make the call before the assertion",
      edits: [...edits, replace(moved, name)],
      unsafeBecause: "release builds then make the call",
    },
  };
}

const hasGoto = oncePer((root: CppNode) => root.findAll("goto_statement").length > 0);

/** A variable for each asserted call of a function, named so that it hides nothing. */
const statusNames = oncePer((root: CppNode) => {
  const taken = new Set(root.file.slice(root).split(/\W+/));
  const names = new Map<CppNode, string>();
  let count = 1;
  for (const call of root.findAll("call_expression").filter((node) => assertionAround(node))) {
    let name = "status";
    while (taken.has(name)) name = `status${++count}`;
    taken.add(name);
    names.set(call, name);
  }
  return names;
});
