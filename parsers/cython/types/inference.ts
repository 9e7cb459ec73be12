import { directiveAt } from "../directives.ts";
import { callTaking, literalValue, operationOf, positionalArguments } from "../expressions.ts";
import { functionAround } from "../functions/signature.ts";
import type { Variable } from "../names/declarations.ts";
import { rangeOf, usesOf } from "../names/resolve.ts";
import { type Assignment, assignmentsOf } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { boxed, commonType, isBoxed, unboxed } from "./arithmetic.ts";
import { agreedType, alternativesOf, type CType, INTEGER, isKind, isPythonObject, SCALAR, UNKNOWN } from "./c-type.ts";
import { isBareDeclaration } from "./declared.ts";

/** The type that Cython gives to a local that is declared with none. */

const MAX_CHAIN = 40;
const MAX_ROUNDS = 6;
const MAX_ASSIGNMENTS = 100;
const LARGEST_INT = 2 ** 31 - 1;

type TypeOf = (node: CythonNode) => CType;
/** Types expressions, given the types of the undeclared variables in them. */
export type Typist = (typeOfUndeclared: (variable: Variable) => CType) => TypeOf;

/** Whether a name is an operand of arithmetic that may leave the range of a C integer. */
function mayOverflowAt(node: CythonNode): boolean {
  const user = node.parent;
  const operator = operationOf(user)?.operator;
  if (user?.is("augmented_assignment") || (operator && !"&|^".includes(operator))) return true;
  if (user?.is("unary_operator") && user.token("-")) return true;
  const call = callTaking(node);
  if (!call) {
    const passesOn = user?.is(
      "parenthesized_expression",
      "binary_operator",
      "unary_operator",
      "not_operator",
      "address_of",
    );
    return user !== undefined && passesOn === true && mayOverflowAt(user);
  }
  const callee = call.field("function")?.text;
  const isPlainCall = !call.field("arguments")?.child("keyword_argument", "list_splat", "dictionary_splat");
  return callee === "abs" || (isPlainCall && callee !== "min" && callee !== "max" && mayOverflowAt(call));
}

function mayOverflow(variable: Variable): boolean {
  const isLarge = ({ value }: Assignment) => value?.is("integer") && (literalValue(value) ?? 0) > LARGEST_INT;
  return assignmentsOf(variable).some(isLarge) || usesOf(variable).some(mayOverflowAt);
}

/** A counter has the type of its bounds, and counts in integers whatever they are. */
function counterType(bounds: readonly CythonNode[], typeOf: TypeOf): CType {
  const types = bounds.map(typeOf);
  if (types.some((type) => isPythonObject(type) && !isBoxed(type))) return boxed(INTEGER);
  const type = commonType(types);
  return type.kind === "scalar" ? INTEGER : type;
}

function assignedType({ target, syntax, value }: Assignment, typeOf: TypeOf): CType {
  if (value) return typeOf(value);
  if (syntax.is("augmented_assignment")) return typeOf(syntax);
  const source = syntax.field("right");
  if (syntax.is("for_from_statement")) return counterType(source?.children.slice(0, 1) ?? [], typeOf);
  const range = rangeOf(syntax);
  if (range) return counterType(positionalArguments(range), typeOf);
  const sequence = syntax.is("for_statement") && target.parent === syntax && source ? typeOf(source) : UNKNOWN;
  if (sequence.kind === "array") return sequence.target;
  return sequence.kind === "view" && sequence.dimensions === 1 ? sequence.element : UNKNOWN;
}

/** Cython's safe mode uses a C type only where it is sure that Python would give the same results. */
function numberType(variable: Variable, values: readonly CType[]): CType {
  const [first = UNKNOWN] = values;
  const isPythonFloat = values.every((type) => type.kind === "object" && type.name === "float");
  const type = isPythonFloat || values.length === 1 ? first : commonType(values);
  if (isBareDeclaration(variable)) return boxed(unboxed(type));
  // Without the GIL, code that compiles has no Python objects.
  if (isBoxed(type) || functionAround(variable.at)?.isNogil) return type;
  if (values.some((value) => "isBoolean" in value)) return UNKNOWN;
  const [mode, ...otherModes] = directiveAt(variable.statement, "infer_types");
  if (otherModes.length > 0) return UNKNOWN;
  if (mode !== undefined) return mode ? type : boxed(type);
  if (isKind(type, "integer", "enum")) return mayOverflow(variable) ? boxed(type, "int") : type;
  if (!isKind(type, "float")) return UNKNOWN;
  const isForeign = (real: CType) => real.kind === "float" && (real.isTypedef || real.dtype === "longdouble");
  return alternativesOf(type).some(isForeign) ? boxed(type, "float") : type;
}

function variableType(variable: Variable, values: readonly CType[]): CType {
  if (variable.origin === "constant") return values[0] ?? UNKNOWN;
  const isNumber = (type: CType) => isKind(unboxed(type), "integer", "enum", "float");
  if (values.every(isNumber)) return numberType(variable, values);
  const type = agreedType(values.map((value) => (isBoxed(value) ? { kind: "object" } : value)));
  if (!functionAround(variable.at)?.isNogil) return isKind(type, "integer", "enum", "scalar", "fused") ? UNKNOWN : type;
  return type.kind === "unknown" && isKind(values[0] ?? UNKNOWN, "integer", "float", "scalar") ? SCALAR : type;
}

const settled = new WeakMap<Variable, CType>();
const outline = (type: CType | undefined) =>
  type && `${type.kind} ${"name" in type && type.name} ${unboxed(type).kind}`;

/** Variables can depend on each other, so their types are guessed together until no guess changes. */
class Inference {
  /** `undefined` until one of its values has a type. */
  private readonly guesses = new Map<Variable, CType | undefined>();
  private depth = 0;
  private isIncomplete = false;
  /** Whether any guess has had to do without a type. If none has, the first guesses are final. */
  private hasGaps = false;

  constructor(private readonly typist: Typist) {}

  settle(variable: Variable): void {
    this.guess(variable);
    let isStable = !this.hasGaps;
    for (let round = 0; round < MAX_ROUNDS && !isStable; round++)
      isStable = [...this.guesses]
        .map(([other, before]) => outline(this.guess(other)) === outline(before))
        .every(Boolean);
    for (const [other, type] of this.guesses) settled.set(other, (isStable && type) || UNKNOWN);
  }

  private readonly typeSoFar = (variable: Variable): CType => {
    const known = settled.get(variable) ?? (this.depth > MAX_CHAIN ? UNKNOWN : undefined);
    const type = known ?? (this.guesses.has(variable) ? this.guesses.get(variable) : this.guess(variable));
    this.isIncomplete ||= type === undefined;
    this.hasGaps ||= type === undefined || this.depth > MAX_CHAIN;
    return type ?? UNKNOWN;
  };

  private guess(variable: Variable): CType | undefined {
    this.guesses.set(variable, this.guesses.get(variable));
    const { isIncomplete } = this;
    this.depth++;
    const values = this.valuesOf(variable);
    this.depth--;
    this.isIncomplete = isIncomplete;
    const type = values.length > 0 ? variableType(variable, values) : undefined;
    this.guesses.set(variable, type);
    return type;
  }

  /** Without those that depend on a variable for which there is no guess yet. */
  private valuesOf(variable: Variable): CType[] {
    const { at, origin, value } = variable;
    const assignments = origin === "constant" ? [{ target: at, syntax: at, value }] : assignmentsOf(variable);
    if (assignments.length > MAX_ASSIGNMENTS) return [UNKNOWN];
    return assignments.flatMap((assignment) => {
      this.isIncomplete = false;
      const type = assignedType(assignment, this.typist(this.typeSoFar));
      const isOverloaded =
        assignment.syntax.is("augmented_assignment") && this.guesses.get(variable)?.kind === "cppclass";
      return this.isIncomplete || isOverloaded ? [] : type;
    });
  }
}

export function inferredType(variable: Variable, typist: Typist): CType {
  if (!settled.has(variable)) new Inference(typist).settle(variable);
  return settled.get(variable) ?? UNKNOWN;
}
