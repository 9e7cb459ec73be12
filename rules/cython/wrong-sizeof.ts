import {
  assignmentsOf,
  BYTE_COUNT_WORD,
  type ByteCount,
  boundsOf,
  byteCountOf,
  bytesOf,
  type CType,
  type CythonNode,
  calleeName,
  cython,
  isKind,
  linesThatMayName,
  literalValue,
  operationOf,
  pointeeOf,
  positionalArguments,
  receiverOf,
  termsOf,
  typeMeasuredBy,
  typeOf,
  usesOf,
  variableOf,
  withoutCasts,
} from "../../parsers/cython/index.ts";
import {
  defineRule,
  type Edit,
  type Fix,
  insertAfter,
  quote,
  type Report,
  replace,
  surround,
} from "../../src/core/index.ts";

const isMeasurable = (type: CType) =>
  bytesOf(type) !== undefined || (type.kind === "struct" && type.definition !== undefined);
const structName = (type: CType) => (type.kind === "struct" ? type.definition?.node?.field("name")?.text : undefined);

/** Whether a size that counts in `unit` is wrong for elements of `element`. */
function misfits(element: CType, unit: CType, { isAllocation }: ByteCount): boolean {
  if (!isMeasurable(element) || !isMeasurable(unit) || bytesOf(element) === 1) return false;
  const [needed, given] = [bytesOf(element), bytesOf(unit)];
  if (needed === undefined || given === undefined) return structName(element) !== structName(unit);
  // A complex number is often counted as two reals.
  const isPair = isKind(element, "complex") && needed === 2 * given;
  return !isPair && (isAllocation ? given < needed : given !== needed);
}

/** Whether the file casts a pointer to the one struct into a pointer to the other, as C does for a base and its kinds. */
function standsFor(element: CType, sizeOf: CythonNode): boolean {
  const [base, kind] = [element, typeMeasuredBy(sizeOf)].map(structName);
  if (!base || !kind) return false;
  return sizeOf.model.identifiers(kind).some((name) => {
    const cast = name.closest("cast");
    const operand = cast?.field("type")?.contains(name) ? cast.field("value") : undefined;
    return operand && (isKind(typeOf(operand), "unknown") || structName(pointeeOf(operand)) === base);
  });
}

/** Whether a term is the length of a view of this type, or is one more or less than something. */
function looksLikeCount(term: CythonNode, element: CType): boolean {
  const { operator = "", right } = operationOf(term) ?? {};
  if (operator === "+" || operator === "-") return literalValue(right) === 1;
  const shape = term.field("value");
  const measured = calleeName(term) === "builtins.len" ? positionalArguments(term)[0] : undefined;
  const array = shape?.field("attribute")?.text === "shape" ? shape.field("object") : measured;
  const type = array && typeOf(array);
  return (
    type !== undefined &&
    "element" in type &&
    type.element.kind === element.kind &&
    bytesOf(type.element) === bytesOf(element)
  );
}

/** Whether a loop up to one of these factors steps through the block element by element. */
function boundsLoopOver(pointer: CythonNode, factors: readonly CythonNode[]): boolean {
  const holder =
    variableOf(withoutCasts(pointer)) ?? (withoutCasts(pointer).is("call") ? receiverOf(pointer) : undefined);
  const counters = (holder ? usesOf(holder) : []).flatMap(
    (use) => (use.fieldName === "value" && variableOf(use.next)) || [],
  );
  const limits = counters.flatMap(assignmentsOf).map(({ syntax }) => boundsOf(syntax)?.limit?.spelling);
  return factors.some((factor) => limits.includes(withoutCasts(factor).spelling));
}

function countsElements(count: ByteCount, terms: readonly CythonNode[], element: CType): boolean {
  const size = bytesOf(element);
  const scales = (factor: CythonNode) => {
    const value = literalValue(factor);
    return value === undefined ? /size|bytes/i.test(factor.text) : value % (size ?? 2) === 0;
  };
  const factors = terms.flatMap((term) => (operationOf(term)?.operator === "*" ? term.children : []));
  const isBytes = (term: CythonNode) =>
    /itemsize|nbytes|sizeof/.test(term.text) || operationOf(term)?.operator === "<<";
  if (
    size === 1 ||
    terms.some(isBytes) ||
    [...factors, ...(count.factors.length > 1 ? count.factors : [])].some(scales)
  )
    return false;
  return (
    terms.some((term) => looksLikeCount(term, element)) ||
    count.pointers.some((pointer) => boundsLoopOver(pointer, count.factors))
  );
}

/** What to write in a `sizeof` for one element behind a pointer. */
function elementBehind(pointer: CythonNode): string | undefined {
  const cast = pointer.is("cast") ? pointer.field("type") : undefined;
  if (cast && !/^void\b/.test(cast.text))
    return cast.text.endsWith("*") ? cast.file.slice(cast).slice(0, -1).trim() : `(${cast.file.slice(pointer)})[0]`;
  const bare = withoutCasts(pointer);
  const element = bare.field("argument");
  if (element) return bare.file.slice(element);
  return bare.is("identifier", "attribute", "subscript") ? `${bare.file.slice(bare)}[0]` : undefined;
}

function fixFor(pointer: CythonNode, edit: (size: string) => Edit[]): Fix | undefined {
  const element = elementBehind(pointer);
  const size = `sizeof(${element})`;
  return element
    ? { title: `Use ${quote(size)}`, edits: edit(size), unsafeBecause: "the number of bytes changes" }
    : undefined;
}

function multiply(count: CythonNode, size: string): Edit[] {
  const isLoose = count.is("binary_operator", "conditional_expression") && !count.token("*");
  return isLoose ? surround(count, "(", `) * ${size}`) : [insertAfter(count, ` * ${size}`)];
}

function faultOf(count: ByteCount): Pick<Report, "message" | "fix" | "severity"> | undefined {
  const [pointer] = count.pointers;
  const last = count.factors.at(-1);
  const elements = count.pointers.map(pointeeOf);
  const [element] = elements;
  if (!pointer || !last || !element || !isMeasurable(element)) return undefined;
  const fits = (sizeOf: CythonNode) => !elements.every((type) => misfits(type, typeMeasuredBy(sizeOf), count));
  // One that is right settles it, without following any variable.
  if (count.factors.some((factor) => factor.findAll("size_of").some(fits))) return undefined;
  const terms = termsOf(count.factors);
  const [sizeOf, other] = terms.filter((term) => term.is("size_of"));
  if (!sizeOf) {
    const isCount = elements.every((type) => bytesOf(type) !== 1) && countsElements(count, terms, element);
    const message = `${quote(last.text)} counts elements, but the function takes bytes, so it covers only a part of them.`;
    return isCount ? { message, fix: fixFor(pointer, (size) => multiply(last, size)) } : undefined;
  }
  // A struct that ends in an open array is allocated as its header plus some bytes.
  if (element.kind === "struct" && operationOf(sizeOf.parent)?.operator === "+") return undefined;
  if (other || fits(sizeOf) || terms.some(({ text }) => /itemsize|nbytes/.test(text))) return undefined;
  if (standsFor(element, sizeOf)) return undefined;
  const message = `${quote(sizeOf.text)} is not the size of what this pointer points to, so the number of bytes is wrong.`;
  // A struct is seldom smaller than a pointer, so such a table only wastes some bytes.
  const isRoomy = count.isAllocation && element.kind === "pointer" && typeMeasuredBy(sizeOf).kind === "struct";
  return { message, severity: isRoomy ? "info" : undefined, fix: fixFor(pointer, (size) => [replace(sizeOf, size)]) };
}

export default defineRule({
  id: "cython/wrong-sizeof",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A number of bytes for `malloc`, `memset` or `memcpy` that does not fit the pointer's type.",
    why: "`<double *>malloc(n * sizeof(float))` gives half of the memory that the code goes on to use, and `memset(p, 0, n)` clears `n` bytes, not `n` elements. Both compile without a warning, and corrupt memory or leave it unset.",
    exempt: [
      "Pointers to `void` or to bytes, allocations that are larger than needed, whole arrays, a struct that is allocated as a header plus some bytes, and counts that use `itemsize` or `nbytes`.",
      "Fused types, types of unknown size, and a struct into which the file casts such a pointer, as C libraries do with a base struct.",
      "A size that is wrong only on other platforms than 64-bit Linux and macOS.",
    ],
    info: ["A table of pointers that is allocated by the size of a struct."],
    fix: "Unsafe: uses the size of the pointer's element, or multiplies by it.",
    bad: {
      "rope.pyx":
        "from libc.stdlib cimport malloc\n\ncdef double* new_rope(size_t n) noexcept:\n    return <double*>malloc(n * sizeof(float))\n",
    },
    good: {
      "rope.pyx":
        "from libc.stdlib cimport malloc\n\ncdef double* new_rope(size_t n) noexcept:\n    return <double*>malloc(n * sizeof(double))\n",
    },
  },
  triggers: BYTE_COUNT_WORD,
  checkFile({ model, report }) {
    for (const { node } of linesThatMayName(model.regions(), BYTE_COUNT_WORD)) {
      for (const call of node?.findAll("call") ?? []) {
        const count = byteCountOf(call);
        const fault = count && faultOf(count);
        const advice = "Multiply the number of elements by the size of one.";
        if (fault) report({ at: call, advice, noFixBecause: "the element cannot be named here", ...fault });
      }
    }
  },
});
