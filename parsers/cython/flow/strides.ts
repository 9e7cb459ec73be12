import { oncePer, withoutParentheses } from "../../../src/core/index.ts";
import { searchCalls } from "../../../src/flow/index.ts";
import { callsOf } from "../calls/callers.ts";
import { argumentOf, callTaking, literalValue, positionalArguments, withCasts, withoutCasts } from "../expressions.ts";
import { flowOf, stepsPastFirst } from "../functions/pointers.ts";
import { functionAt, signaturesAmong } from "../functions/signature.ts";
import { hasFewRounds, loopsAround, targetsOf } from "../loops/loops.ts";
import type { Variable } from "../names/declarations.ts";
import { isPublicName } from "../names/modules.ts";
import { calleeName, usesOf, variableOf } from "../names/resolve.ts";
import { assignmentsOf } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";
import { type CType, isKind, isNumpyArray } from "../types/c-type.ts";
import { constantValue } from "../types/constants.ts";
import { parameterFor } from "../types/destination.ts";
import { calleeOf, referentsOf, typeOf, typeOfVariable } from "../types/type-of.ts";
import { sourcesOf } from "./body.ts";

/** Pointers into arrays whose layout a caller from Python chooses. */

const ARRAY_FUNCTIONS = /(?:^|\.)cython_(?:blas|lapack)\.|^libc\.(?:string\.mem|stdlib\.qsort|stdio\.f(?:read|write))/;
const LAYOUT_WORDS = /stride|contig|\bflags\b|\brequire\b|fortran|PyArray_(?:IS[CF]|CHKFLAGS|FLAGS)/gi;

/** The array to the start of whose data, or of a row, an expression points. */
export function arrayBehind(pointer: CythonNode): CythonNode | undefined {
  let array: CythonNode | undefined;
  if (pointer.is("call")) {
    if (/^numpy\.PyArray_(?:DATA|BYTES)$/.test(calleeName(pointer) ?? "")) [array] = positionalArguments(pointer);
  } else if (pointer.is("attribute")) {
    if (pointer.field("attribute")?.text === "data" && isKind(typeOf(pointer), "pointer"))
      array = pointer.field("object");
  } else {
    const element = withoutParentheses(pointer.field("argument") ?? pointer);
    if (element.is("subscript") && literalValue(element.fields("subscript").at(-1)) === 0)
      array = element.field("value");
  }
  return array && withoutCasts(array);
}

export function acceptsStrides(type: CType): boolean {
  return "isContiguous" in type ? !type.isContiguous : isNumpyArray(type);
}

/** Whether an expression is made from the size of the array. */
function isSizeOf(array: Variable, expression: CythonNode, isDirect = false): boolean {
  const part = expression.find((node) => {
    const variable = variableOf(node);
    if (variable === array)
      return /^(?:shape|size)$/.test(node.next?.text ?? "") || calleeName(callTaking(node)) === "builtins.len";
    return !isDirect && variable && assignmentsOf(variable).some(({ value }) => value && isSizeOf(array, value, true));
  });
  return part !== undefined;
}

const goesToArrayFunction = (use: CythonNode) => ARRAY_FUNCTIONS.test(calleeName(callTaking(use)) ?? "");

/** Whether an index or offset stays below a small constant, as those of a point's coordinates do. */
function isSmall(offset: CythonNode | undefined): boolean {
  const counts = (loop: Statement) =>
    hasFewRounds(loop) && targetsOf(loop.node).some(({ text }) => text === offset?.text);
  return offset !== undefined && (constantValue(offset) !== undefined || loopsAround(offset).some(counts));
}

/** Where a pointer is read as far as the data goes, and not only as a short vector, which is seldom strided. */
export function readsOverData(pointer: CythonNode): CythonNode[] {
  const goesFar = (use: CythonNode) =>
    stepsPastFirst(use) && !use.parent?.children.some((part) => part !== use && isSmall(part));
  return flowOf(pointer).filter((use) => goesFar(use) || goesToArrayFunction(use));
}

export function isReadAsArray(pointer: CythonNode, array: Variable): boolean {
  if (flowOf(pointer).some((use) => stepsPastFirst(use) || goesToArrayFunction(use))) return true;
  // C code cannot be read, but a pointer that comes with a length is an array.
  const call = callTaking(withCasts(pointer));
  const isExtern = call && signaturesAmong(referentsOf(calleeOf(call))).some((callee) => callee.isExtern);
  return Boolean(isExtern && call.field("arguments")?.children.some((argument) => isSizeOf(array, argument)));
}

/** Whether a function's code has a word for the layout of arrays, which shows that its author has thought of it. */
export const mindsLayout = oncePer(({ model, extent }: Statement): boolean => {
  const mentions = model.code.slice(extent.start, extent.end).matchAll(LAYOUT_WORDS);
  return [...mentions].some(({ index }) => model.outline.codeAt(extent.start + index));
});

/** Whether a statement calls a function of the project that looks at the layout of what it is given. */
function isCheckedBy(call: CythonNode | undefined): boolean {
  const callees = call?.parent?.is("expression_statement") ? signaturesAmong(referentsOf(calleeOf(call))) : [];
  return callees.some(({ hasBody, statement }) => hasBody && mindsLayout(statement));
}

/** The parameter whose array a name still holds, if nothing in its function sees to the layout. */
export function parameterBehind(array: CythonNode): Variable | undefined {
  const [source, other] = sourcesOf(array);
  const inner =
    source && /^numpy\.as(?:any)?array$/.test(calleeName(source) ?? "") && !argumentOf(source, "order", 2)
      ? positionalArguments(source)[0]
      : undefined;
  const parameter = other
    ? undefined
    : variableOf(inner ? sourcesOf(inner).find((_, __, all) => all.length === 1) : source);
  if (parameter?.origin !== "parameter" || mindsLayout(parameter.statement)) return undefined;
  if (usesOf(parameter).some((use) => use.start < array.start && isCheckedBy(callTaking(use)))) return undefined;
  const type = typeOfVariable(parameter);
  if ("isContiguous" in type) return type.isContiguous ? undefined : parameter;
  // An object that is first shown to a function may be checked there.
  const isShown = (use: CythonNode) =>
    use.start < array.start &&
    use !== inner &&
    callTaking(use) &&
    !/^(?:builtins|numpy)\./.test(calleeName(callTaking(use)) ?? "");
  return type.kind === "object" && !usesOf(parameter).some(isShown) ? parameter : undefined;
}

function isPublic({ statement }: Variable): boolean {
  const signature = functionAt(statement);
  const name = signature?.name?.text ?? "";
  const isPublicMember = /^(?!test_)[a-zA-Z]|^__(?:c?init|call)__$/.test(name);
  return (
    signature?.isCallableFromPython === true &&
    isPublicMember &&
    isPublicName(statement.model, signature.class?.name ?? name)
  );
}

/** The public parameter from which an array comes to a parameter, itself or through the C functions of its file. */
export const publicSourceOf = searchCalls<Variable, Variable>({
  own: (parameter) => (isPublic(parameter) ? parameter : undefined),
  next(parameter) {
    const signature = functionAt(parameter.statement);
    const calls = signature && !signature.isCallableFromPython ? callsOf(signature) : [];
    return calls
      .filter(({ model }) => model === parameter.at.model)
      .flatMap(positionalArguments)
      .flatMap((argument) => (parameterFor(argument) === parameter && parameterBehind(argument)) || []);
  },
});
