import {
  argumentOf,
  arithmeticAround,
  assignmentTo,
  type CythonModel,
  type CythonNode,
  calleeName,
  callsOut,
  cython,
  destinationType,
  hotLoopAround,
  isAmongObjects,
  isKind,
  isMainCost,
  isSideWork,
  isSingleNumber,
  linesOfLoops,
  localsInLoops,
  loopsAround,
  numpyCallsSetting,
  statementOf,
  typeOf,
  unboxed,
  usesOf,
  type Variable,
  withoutCasts,
} from "../../parsers/cython/index.ts";
import { defineRule, type Fix, mayMention, quote, type RuleContext, replace } from "../../src/core/index.ts";

const SUBSCRIPT_AFTER_SUBSCRIPT = /\](?:[\s\\]|#.*\n)*\[/;

/** `a[i]`, `a[i][j]` and so on, from the inside out. */
function subscriptsOn(base: CythonNode): CythonNode[] {
  const user = base.parent;
  return user?.is("subscript") && base.fieldName === "value" ? [user, ...subscriptsOn(user)] : [];
}

/** The indices of a chain of subscripts, if all are integers. */
function integerIndices(chain: readonly CythonNode[]): CythonNode[] {
  const indices = chain.flatMap((subscript) => subscript.fields("subscript"));
  return indices.every((index) => isKind(unboxed(typeOf(index)), "integer", "enum")) ? indices : [];
}

function joinSubscripts(chain: readonly CythonNode[]): Fix {
  const edits = chain.slice(1).map((outer, place) => {
    const [before, after] = [chain[place]?.children.at(-1) ?? outer, outer.field("subscript") ?? outer];
    return replace(outer.file.at(before.end, after.start), ", ");
  });
  return { title: "Use one subscript", edits, unsafeBecause: "`boundscheck` and `wraparound` then apply to it" };
}

function checkChain(first: CythonNode, { report }: RuleContext<CythonModel>): void {
  const base = first.field("value");
  const chain = base && !base.is("subscript") ? subscriptsOn(base) : [];
  const [, ...rest] = chain;
  const whole = rest.at(-1);
  const type = base && whole && typeOf(base);
  if (!whole || type?.kind !== "buffer" || integerIndices(chain).length !== type.dimensions || !hotLoopAround(whole))
    return;
  report({
    at: whole,
    message: `${quote(whole.text)} makes a NumPy array of the row and indexes that through Python, in each round of a C loop.`,
    advice: "Give all the indices in one subscript.",
    severity: isAmongObjects(whole) || isSideWork(whole) ? "info" : undefined,
    fix: joinSubscripts(chain),
  });
}

/** How many axes the literal shape in a call has. */
function axesMadeBy(call: CythonNode): number {
  const takesShape = /\.(?:zeros|ones|empty|full|ndarray)$/.test(calleeName(call) ?? "");
  const shape = argumentOf(call, "shape", 0);
  return takesShape && shape?.is("tuple", "list") ? shape.children.length : 1;
}

/** Whether an element is set from a C number, or read into one. */
function exchangesNumber(element: CythonNode): boolean {
  const store = assignmentTo(element);
  const whole = arithmeticAround(element);
  const update = whole.parent?.is("augmented_assignment") ? whole.parent : undefined;
  const other = store ? (store.value ?? update?.field("right")) : update?.field("left");
  if (other) return isSingleNumber(other);
  const destination = store ? undefined : destinationType(whole);
  return destination !== undefined && isKind(destination, "integer", "float");
}

function isCopy(line: CythonNode | undefined): boolean {
  const value = line?.child("assignment")?.field("right");
  return value !== undefined && withoutCasts(value).is("subscript", "attribute", "identifier", "integer");
}

/** Copying into or out of an array hands over data, and is seldom where the time goes. */
function isOnlyCopied(element: CythonNode): boolean {
  const [loop, outer] = loopsAround(element);
  const lines = outer && loop ? loop.descendants : [statementOf(element)];
  return lines.every(({ node }) => isCopy(node));
}

/** Whether the loop is a numeric kernel that would be fast but for this element. */
function slowsKernel(element: CythonNode): boolean {
  return isMainCost(element) && !isOnlyCopied(element) && !loopsAround(element).slice(0, 1).some(callsOut);
}

function checkUntypedArray(variable: Variable, { report }: RuleContext<CythonModel>): void {
  const calls = numpyCallsSetting(variable);
  const [made] = calls;
  if (!made) return;
  const axes = Math.max(...calls.map(axesMadeBy));
  const elements = usesOf(variable)
    .map(subscriptsOn)
    .flatMap((chain) => (integerIndices(chain).length >= axes ? chain.slice(-1) : []))
    .filter((candidate) => exchangesNumber(candidate) && hotLoopAround(candidate));
  const [element] = elements;
  if (!element) return;
  report({
    at: element,
    message: `Cython does not know the elements of ${quote(variable.name)}, so each round of this C loop indexes it through Python.`,
    advice: "Assign the array to a typed memoryview, and index that.",
    related: [{ at: made, label: "the array is made here" }],
    severity: elements.some(slowsKernel) ? undefined : "info",
    noFixBecause: "the type of a memoryview must be chosen to match the array",
  });
}

export default defineRule({
  id: "cython/python-indexing-in-loop",
  language: cython,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "An array whose elements a C loop reaches through Python.",
    why: "Cython compiles `a[i, j]` on an `ndarray[double, ndim=2]` to a load, but `a[i][j]` makes a NumPy array of the row first. An array from `np.zeros` that has no declared element type is indexed through Python too. Either takes tens of times as long, and Cython gives no hint.",
    exempt: [
      "Memoryviews, pointers, lists, slices and whole rows, and parameters without a type.",
      "Loops that call Python anyway, and loops of at most 16 rounds or over the axes of an array.",
    ],
    info: [
      "A loop that works with other Python objects too.",
      "An untyped array, unless it is in an innermost loop that indexes C memory too, calls only mathematical and inline functions, and does more than copy.",
      "[Side work](../../cython-types.md#which-loops-count), such as set-up code.",
    ],
    fix: "Unsafe: joins chained subscripts into one, to which `boundscheck` and `wraparound` then apply. An array without a type has no fix.",
    bad: {
      "trace.pyx":
        "cimport numpy as cnp\n\ndef trace(cnp.ndarray[double, ndim=2] m):\n    cdef double total = 0\n    for i in range(m.shape[0]):\n        total += m[i][i]\n    return total\n",
    },
    good: {
      "trace.pyx":
        "cimport numpy as cnp\n\ndef trace(cnp.ndarray[double, ndim=2] m):\n    cdef double total = 0\n    for i in range(m.shape[0]):\n        total += m[i, i]\n    return total\n",
    },
  },
  triggers: /for\b|while\b/,
  checkFile(context) {
    const { model } = context;
    for (const line of linesOfLoops(model).filter((line) => mayMention(model, line, SUBSCRIPT_AFTER_SUBSCRIPT)))
      for (const subscript of line.node?.findAll("subscript") ?? []) checkChain(subscript, context);
    for (const variable of localsInLoops(model)) checkUntypedArray(variable, context);
  },
});
