import {
  bodyOf,
  type CppModel,
  type CppNode,
  callOf,
  type Definition,
  groupAfter,
  headersOf,
  isArm,
  isOnlyFor,
  macrosNamed,
  pathUp,
  someFileReached,
  statementText,
} from "../../parsers/cpp/index.ts";
import {
  oncePer,
  type Project,
  quote,
  type Report,
  replace,
  type SourceFile,
  surround,
  withoutParentheses,
} from "../../src/core/index.ts";
import { defineBodyRule } from "../cpp/shared/body-rule.ts";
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

export default defineBodyRule({
  id: "cuda/call-in-assert",
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A CUDA call that does work inside `assert`.",
    why:
      "With `NDEBUG`, which release builds define, `assert` drops its whole argument. The allocation, copy or launch " +
      "is then never made, and the program goes on with a null pointer or stale data. Make the call first, and " +
      "assert on its result. A macro of the project's that only hands its argument to `assert` is treated alike.",
    exempt:
      "Calls that only ask or wait, such as `cudaGetLastError` and `cudaDeviceSynchronize`; code after " +
      "`#undef NDEBUG` or under `#ifndef NDEBUG`; a project's own `assert`.",
    fix:
      "Moves the call into a variable before the `assert`. It is unsafe, because release builds then make the call. " +
      "There is none if the call is made only after `&&` or `||`, or if the `assert` is no statement of its own.",
    bad: allocator("  assert(cudaMalloc(&p, n * sizeof(float)) == cudaSuccess);"),
    good: allocator(
      "  [[maybe_unused]] const auto status = cudaMalloc(&p, n * sizeof(float));\n  assert(status == cudaSuccess);",
    ),
  },
  triggers: CUDA_CALL,
  worthParsing(model, { 0: name, index }) {
    if (!hasEffect(name)) return false;
    const callers = statementText(model, index)[0].match(/\b\w+(?=\s*\()/g) ?? [];
    return callers.some((caller) => mayAssert(model, caller));
  },
  check: {
    call_expression(call, model) {
      const assertion = assertionAround(model, call);
      if (!assertion || isOnlyFor(model, call.start, "debug") || keepsAssertions(model, call.start)) return;
      return {
        at: call.field("function") ?? call,
        anchor: assertion.start,
        message: `With \`NDEBUG\`, ${quote(callOf(assertion)?.name ?? "")} drops this call to ${quote(callOf(call)?.name ?? "")}, so a release build never makes it.`,
        advice: "Make the call first, and check its result afterwards.",
        ...hoist(model, call, assertion),
      };
    },
  },
});

function hasEffect(name: string): boolean {
  return WHOLE_CUDA_CALL.test(name) && EFFECT.test(name) && !/Get(?![a-z])/.test(name);
}

function macrosNamingAssert({ text }: SourceFile): string[] {
  if (!text.includes("define") || !/assert\b/.test(text)) return [];
  return Array.from(text.matchAll(/define\s+(\w+)\((?:.*\\\n){0,50}?.*\bassert\b/g), ([, name = ""]) => name);
}

const ownMacros = oncePer(macrosNamingAssert);
const headerMacros = oncePer((project: Project) => new Set(headersOf(project).flatMap(macrosNamingAssert)));

/** By the text alone, since a file is otherwise outlined for each check of a CUDA call. */
function mayAssert({ file, project }: CppModel, name: string): boolean {
  return name === "assert" || ownMacros(file).includes(name) || headerMacros(project).has(name);
}

function isAssertion(model: CppModel, name: string): boolean {
  if (name === "assert") return macrosNamed(model, name).length === 0;
  const macros = macrosNamed(model, name);
  return macros.length > 0 && macros.every(onlyAsserts) && macrosNamed(model, "assert").length === 0;
}

/** `#define CHECK(call) assert((call) == cudaSuccess)`. */
function onlyAsserts(macro: Definition): boolean {
  const body = bodyOf(macro);
  const start = /\bassert(?=\s*\()/.exec(body);
  const operand = start && groupAfter(body, start.index + start[0].length, "(");
  if (!operand || isOnlyFor(macro.model, macro.start, "debug")) return false;
  const mentions = (code: string) =>
    code
      .replace(/#\s*\w+/g, "")
      .split(/\W+/)
      .includes(macro.parameters?.[0] ?? " ");
  return (
    mentions(body.slice(operand.start, operand.end)) &&
    !mentions(body.slice(0, operand.start) + body.slice(operand.end))
  );
}

function assertionAround(model: CppModel, node: CppNode): CppNode | undefined {
  const call = callOf(node);
  if (!call || call.receiver || !hasEffect(call.name)) return undefined;
  const path = pathUp(node);
  if (path.some((outer) => outer.is("sizeof_expression", "decltype"))) return undefined;
  return path.find((outer) => {
    const { callee, arguments: [first] = [] } = callOf(outer) ?? {};
    return callee?.is("identifier") && first?.contains(node) && isAssertion(model, callee.text);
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

function hoist(model: CppModel, call: CppNode, assertion: CppNode): Pick<Report, "fix" | "noFixBecause"> {
  const statement = assertion.parent;
  if (pathUp(call, assertion).some(isArm))
    return { noFixBecause: "the call is made only if the test before it allows" };
  const assignment = pathUp(call, assertion).find((node) => node.is("assignment_expression"));
  const moved = withoutParentheses(assignment ?? call);
  const name = statusNames(model)(call.root).get(call) ?? "status";
  const code = `[[maybe_unused]] const auto ${name} = ${model.file.slice(moved)};`;
  // A jump may not pass an initialisation.
  const mayBeJumpedOver = statement?.parent?.is("case_statement") || hasGoto(call.root);
  // The last statement of a macro takes its semicolon from each use.
  const edits =
    statement?.is("expression_statement") &&
    (insertStatement(model, statement, code, mayBeJumpedOver) ?? surround(assertion, `do { ${code} `, "; } while (0)"));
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
const statusNames = oncePer((model: CppModel) =>
  oncePer((root: CppNode) => {
    const taken = new Set(model.file.slice(root).split(/\W+/));
    const names = new Map<CppNode, string>();
    let count = 1;
    for (const call of root.findAll("call_expression").filter((node) => assertionAround(model, node))) {
      let name = "status";
      while (taken.has(name)) name = `status${++count}`;
      taken.add(name);
      names.set(call, name);
    }
    return names;
  }),
);
