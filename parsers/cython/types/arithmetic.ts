import {
  alternativesOf,
  type CType,
  DOUBLE,
  INTEGER,
  isKind,
  isPythonObject,
  type NumberType,
  OBJECT,
  pointerTo,
  SCALAR,
  UNKNOWN,
} from "./c-type.ts";

/** The types that Cython gives to sums, products and the like. */

const REAL_RANKS: Readonly<Record<string, number>> = { float32: 0, longdouble: 4 };

/** Of two reals of one size, Cython keeps the typedef. */
const rankOf = ({ dtype = "", isTypedef }: NumberType) => (REAL_RANKS[dtype] ?? 2) + Number(isTypedef === true);

/** Narrower unsigned types are promoted to signed ones. */
const isWideUnsigned = (type: CType) => type.kind === "integer" && type.isUnsigned && !/8|16|32/.test(type.dtype ?? "");

/** The C number that a Python object stands for; any other type itself. */
export function unboxed(type: CType): CType {
  return (type.kind === "object" && type.holds) || type;
}

export function isBoxed(type: CType): boolean {
  return unboxed(type) !== type;
}

/** A Python object that only ever holds what a C number could. `name` is the class that Cython knows it to have. */
export function boxed(holds: CType, name?: "int" | "float"): CType {
  if (!isKind(holds, "integer", "enum", "float")) return OBJECT;
  return name ? { kind: "object", name, holds } : { kind: "object", holds };
}

function commonCType(types: readonly CType[]): CType {
  const pointers = types.flatMap((type) => (type.kind === "pointer" || type.kind === "array" ? type.target : []));
  if (pointers[0]) return pointers.length === 1 ? pointerTo(pointers[0]) : INTEGER;
  if (!types.every((type) => isKind(type, "integer", "enum", "float", "complex", "scalar"))) return UNKNOWN;
  if (types.some((type) => isKind(type, "complex"))) return { kind: "complex" };
  if (types.every((type) => isKind(type, "integer", "enum")))
    return { kind: "integer", isUnsigned: types.some(isWideUnsigned) };
  const members = types.flatMap(alternativesOf);
  if (members.some(({ kind }) => kind === "complex") || !types.some((type) => isKind(type, "float"))) return SCALAR;
  const reals = members.filter((member): member is NumberType => member.kind === "float");
  return reals.reduce((widest, real) => (rankOf(real) > rankOf(widest) ? real : widest));
}

/** The type that holds each of these, and the result of most operators on them. */
export function commonType(types: readonly CType[]): CType {
  const objects = types.filter(isPythonObject);
  if (objects.length === 0) return commonCType(types);
  if (!objects.every(isBoxed)) return OBJECT;
  const number = commonCType(types.map(unboxed));
  if (!isKind(number, "integer", "float")) return UNKNOWN;
  const classes = objects.map((type) => (type.kind === "object" ? type.name : undefined));
  if (classes.includes(undefined)) return boxed(number);
  if (number.kind === "integer") return boxed(number, "int");
  // Cython knows that Python's `float` is a C double.
  return classes.includes("float") ? commonCType([DOUBLE, ...types.filter((type) => !isBoxed(type))]) : DOUBLE;
}

/** The result of an operator other than `/` on integers, for which directives decide. */
export function operationType(operator: string, left: CType, right: CType): CType {
  const type = commonType([left, right]);
  const object = [left, right].find(isBoxed);
  if (!object) return operator === "**" && type.kind === "integer" ? SCALAR : type;
  if (operator === "**") return boxed(unboxed(type));
  const isPythonFloat = (operand: CType) => operand.kind === "object" && operand.name === "float";
  if ("*+%".includes(operator) && isPythonFloat(left) && isPythonFloat(right)) return object;
  // Cython takes this for the repetition of a sequence, which keeps its class.
  return operator === "*" && [left, right].some((operand) => isKind(operand, "integer")) ? object : type;
}
