import {
  type Body,
  bodyOfFunction,
  type CythonModel,
  type CythonNode,
  callsOf,
  constantValue,
  cython,
  definitionsOf,
  functionAt,
  furthestOverridden,
  guardOf,
  mayLeaveErrorSet,
  overriddenBy,
  positionalArguments,
  resolve,
  type Signature,
  type Step,
  testsBefore,
  untypedCallsLike,
  valueUsesOf,
  variableOf,
  withOverrides,
  withoutCasts,
} from "../../parsers/cython/index.ts";
import {
  defineRule,
  mayMention,
  quote,
  type Report,
  type RuleContext,
  withoutParentheses,
} from "../../src/core/index.ts";
import { findPath } from "../../src/flow/index.ts";
import { allowErrorValue } from "./shared/clauses.ts";

function isSameValue(a: CythonNode, b: CythonNode): boolean {
  const [left, right] = [withoutCasts(a), withoutCasts(b)];
  const value = constantValue(left);
  return value === undefined ? left.spelling === right.spelling : value === constantValue(right);
}

const stepsBefore = (step: Step): Step[] =>
  step.in
    .filter(({ from, kind }) => kind === "next" && from.index < step.index)
    .flatMap(({ from }) => (from.syntax ? from : stepsBefore(from)));

/** The statements that gave a test's operands their values. */
function writesBehind(test: CythonNode, body: Body): CythonNode[] {
  const variables = body.variables();
  const operands = body.graph.nodesAt(test).flatMap((step) => variables.accessesAt(step));
  const writes = operands.flatMap(({ at, variable }) => variables.definitionsAt(at, variable));
  return writes.flatMap((write) => write?.at.closest("expression_statement", "init_declarator") ?? []);
}

/** Whether a value is chosen right after, or by the result of, a call that may have set an error. */
function passesErrorOn(value: CythonNode, body: Body): boolean {
  const before = body.graph.nodesAt(value).flatMap(stepsBefore);
  const statements = before.flatMap(({ syntax }) => (syntax?.is("expression_statement") ? syntax : []));
  const tests = testsBefore(value).flatMap((test) => [test, ...writesBehind(test, body)]);
  return [...statements, ...tests].some((part) => part.findAll("call").some(mayLeaveErrorSet));
}

/** Whether a local that is set to the error value can keep it up to a `return`. */
function lastsUntil(value: CythonNode, result: CythonNode, body: Body): boolean {
  const variable = variableOf(result);
  const { graph } = body;
  const changes = (step: Step) =>
    body
      .variables()
      .accessesAt(step)
      .some((access) => access.variable === variable && access.kind !== "read");
  const setsError = (step: Step) => graph.partsOf(step).some((part) => part.is("call") && mayLeaveErrorSet(part));
  return graph.nodesAt(value).some((start) =>
    findPath(start, {
      to: (step) => graph.nodesAt(result).includes(step),
      avoiding: (step) => changes(step) || setsError(step),
      follows: ({ kind }) => kind !== "may-raise",
      assumptions: body.assumptions(),
    }),
  );
}

/** Where the error value that a `return` gives is written, if no error is set by then. */
function errorValueIn(returned: CythonNode, sentinel: CythonNode, body: Body): CythonNode | undefined {
  const result = withoutCasts(returned);
  if (result.is("conditional_expression"))
    return [result.children[0], result.children[2]]
      .map((arm) => arm && errorValueIn(arm, sentinel, body))
      .find(Boolean);
  if (body.graph.nodesAt(result).length === 0) return undefined;
  const isError = (value: CythonNode | undefined): value is CythonNode =>
    value !== undefined && isSameValue(value, sentinel);
  const writes = definitionsOf(result).map((write) => write?.value);
  const value = isError(result) ? result : writes.filter(isError).find((written) => lastsUntil(written, result, body));
  return value && !passesErrorOn(value, body) && !passesErrorOn(result, body) ? value : undefined;
}

/** Whether a caller tests the result. The Python wrapper of a `cpdef` function does. */
function isChecked(signature: Signature): boolean {
  if (signature.isCallableFromPython || signature.halves.length > 1 || overriddenBy(signature).length > 0) return true;
  return callsOf(signature).length > 0 || (signature.class !== undefined && untypedCallsLike(signature).length > 0);
}

/** `check(lib_call())` hands on the status of a call that may have set the error. */
function relaysStatus(signature: Signature): boolean {
  const calls = callsOf(signature);
  const isStatus = ([status, ...rest]: readonly CythonNode[]) =>
    rest.length === 0 && status?.is("call") === true && mayLeaveErrorSet(status);
  return calls.length > 0 && calls.every((call) => isStatus(positionalArguments(call)));
}

/** A sum keeps its first value only for empty input. */
function isRunningTotal(result: CythonNode): boolean {
  return definitionsOf(result).some(
    (write) => write?.at.parent?.is("augmented_assignment") && write.at.parent.token("+="),
  );
}

function conjunctsOf(test: CythonNode): CythonNode[] {
  const node = withoutParentheses(test);
  return node.is("boolean_operator") && node.token("and") ? node.children.flatMap(conjunctsOf) : [node];
}

/** `if A is X and B is Y: return -1` only keeps Cython from compiling a mix of fused types that nobody calls. */
function isFusedStub(exit: CythonNode): boolean {
  const guard = guardOf(exit);
  const tests = guard ? conjunctsOf(guard) : [];
  const isFused = (name: CythonNode) =>
    resolve(name).some((entity) => entity.kind === "type" && entity.syntax.is("fused_definition"));
  return tests.length > 1 && tests.every((test) => test.is("comparison_operator") && test.children.some(isFused));
}

const furthestWithValue = furthestOverridden(([base]) => base?.clause?.kind === "value");

function fixFor(signature: Signature): Pick<Report, "fix" | "noFixBecause"> {
  const root = furthestWithValue(signature);
  const family = withOverrides(root).filter(({ clause }) => clause?.kind === "value");
  if (root.class?.unseenBase) return { noFixBecause: "a base class outside the project may declare the method" };
  if (family.some((member) => !member.isCallableFromPython && valueUsesOf(member).length > 0))
    return { noFixBecause: "the function is assigned to a pointer, whose type must match" };
  const edits = family.flatMap((member) => allowErrorValue(member) ?? []);
  const unsafeBecause = "the value then reaches callers as a result, which they may not expect";
  return { fix: { title: "Use `except?`", edits, unsafeBecause } };
}

function check(signature: Signature, { report }: RuleContext<CythonModel>): void {
  const sentinel = signature.clause?.kind === "value" ? signature.clause.value : undefined;
  const body = sentinel && mayWrite(signature, sentinel) ? bodyOfFunction(signature) : undefined;
  if (!sentinel || !body) return;
  const parts = new Set(body.graph.nodes.flatMap((step) => body.graph.partsOf(step)));
  if ([...parts].some((part) => part.is("identifier") && part.text.startsWith("PyErr_"))) return;
  for (const node of parts) {
    const result = node.is("return_statement") ? node.children[0] : undefined;
    const value = result && errorValueIn(result, sentinel, body);
    if (!result || !value || !isChecked(signature) || relaysStatus(signature)) continue;
    report({
      at: node,
      message: `The function is declared ${quote(`except ${sentinel.text}`)}, so callers take this result for an exception that was never set, and may crash.`,
      advice: `Declare it ${quote(`except? ${sentinel.text}`)}, or raise an exception here.`,
      related: node.contains(value) ? undefined : [{ at: value, label: "set here" }],
      severity: isRunningTotal(result) || isFusedStub(node) ? "info" : undefined,
      ...fixFor(signature),
    });
  }
}

/** A shortcut: the body has the value's sign or first word, or a constant or truth value that may equal it. */
function mayWrite({ statement }: Signature, sentinel: CythonNode): boolean {
  const word = /-|[a-zA-Z_]\w*|\d/.exec(withoutCasts(sentinel).text)?.[0] ?? "";
  const body = { start: sentinel.end, end: statement.last.end };
  return mayMention(statement.model, body, /return/, new RegExp(`${word}|\\b[A-Z]{2}|True|False`));
}

export default defineRule({
  id: "cython/returns-error-value",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A function declared `except V` that returns V, itself or through a variable.",
    why: "`except -1` promises that -1 always means an exception. A caller that gets -1 with none set unwinds anyway, which ends in SystemError or a crash.",
    exempt: [
      "Functions that use `PyErr_*`, a `return` that follows or tests a call that may have set an error, functions that are only handed the results of such calls, and `cdef` functions that no Cython code calls.",
    ],
    info: [
      "A sum that starts at the error value, since only empty input leaves it there.",
      "A `return` that only rules out a combination of fused types.",
    ],
    fix: "Unsafe: `except? V`, on the function and all that must agree with it, so that callers check before they unwind.",
    bad: {
      "find.pyx":
        "cdef int find(list items, x) except -1:\n    if x in items:\n        return items.index(x)\n    return -1\n\ndef has(items, x):\n    return find(items, x) >= 0\n",
    },
    good: {
      "find.pyx":
        "cdef int find(list items, x) except? -1:\n    if x in items:\n        return items.index(x)\n    return -1\n\ndef has(items, x):\n    return find(items, x) >= 0\n",
    },
  },
  triggers: /except/,
  checkFile(context) {
    const { model } = context;
    for (const line of model.regions().filter(({ role }) => role === "function" || role === "declaration")) {
      const header = { start: line.decorators.at(-1)?.start ?? line.start, end: line.end };
      const mayMatter =
        mayMention(model, header, /except(?![?*+])(?<!noexcept)/) && mayMention(model, line.extent, /return/);
      const signature = mayMatter ? functionAt(line) : undefined;
      if (signature?.hasBody) check(signature, context);
    }
  },
});
