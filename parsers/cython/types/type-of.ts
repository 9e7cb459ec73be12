import { oncePer, withoutParentheses } from "../../../src/core/index.ts";
import { operationOf, positionalArguments } from "../expressions.ts";
import { functionAround, signatureOf } from "../functions/signature.ts";
import type { Declaration, Variable } from "../names/declarations.ts";
import { calleeName, type Entity, isLocal, resolve } from "../names/resolve.ts";
import { assignmentsOf, scopeInside } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import type { FieldName } from "../node-types.ts";
import type { Statement } from "../outline/statement.ts";
import {
  agreedType,
  alternativesOf,
  type CType,
  DOUBLE,
  INTEGER,
  isKind,
  isPythonObject,
  OBJECT,
  pointerTo,
  SCALAR,
  UNKNOWN,
} from "./c-type.ts";
import { annotatedType, baseType, declaredType, heldType, typeNamed } from "./declared.ts";
import { libraryMemberType } from "./libcpp.ts";
import { libraryValueType } from "./library.ts";

/** How many undeclared variables an answer may pass through. It also ends cycles. */
const MAX_INFERENCE = 3;
/** Deeper expressions are not typed, which bounds recursion. */
const MAX_NESTING = 200;
const COUNTING_LOOPS = /^(?:builtins\.x?range|cython\.parallel\.prange)$/;

/** The `range` or `prange` call that a `for` statement runs over, perhaps reversed. */
export function rangeOf(loop: CythonNode): CythonNode | undefined {
  const iterable = loop.is("for_statement") ? loop.field("right") : undefined;
  const call = iterable && calleeName(iterable) === "builtins.reversed" ? positionalArguments(iterable)[0] : iterable;
  return COUNTING_LOOPS.test(calleeName(call) ?? "") ? call : undefined;
}

function inferredType(variable: Variable, depth: number): CType {
  if (variable.origin === "constant")
    return variable.value && depth < MAX_INFERENCE ? compute(variable.value, depth + 1) : UNKNOWN;
  if (!isLocal(variable)) return OBJECT;
  const assignments = assignmentsOf(variable).filter(({ syntax }) => !syntax.is("augmented_assignment"));
  if (depth >= MAX_INFERENCE || assignments.length > 8) return UNKNOWN;
  const types = assignments.map(({ syntax, value }) => {
    if (syntax.is("for_from_statement") || rangeOf(syntax)) return INTEGER;
    return value ? compute(value, depth + 1) : UNKNOWN;
  });
  const type = agreedType(types);
  // With the GIL, Cython keeps an undeclared integer a Python object if it might overflow.
  if (!functionAround(variable.at)?.isNogil) return isKind(type, "integer", "enum", "scalar", "fused") ? UNKNOWN : type;
  // Without it the code compiles only if a variable that starts as a number stays one.
  const startsAsNumber = isKind(types[0] ?? UNKNOWN, "integer", "float", "scalar");
  const mayWiden = type.kind === "integer" && assignments.length < assignmentsOf(variable).length;
  return startsAsNumber && (type.kind === "unknown" || mayWiden) ? SCALAR : type;
}

function entityType(entity: Entity | Declaration, depth: number): CType {
  if (entity.kind === "function") return { kind: "function", signature: signatureOf(entity.syntax) };
  if (entity.kind === "external") return libraryValueType(entity.path);
  if (entity.kind !== "variable") return UNKNOWN;
  const type = declaredType(entity) ?? inferredType(entity, depth);
  const method =
    entity.origin === "parameter" && type.kind === "object" ? signatureOf(parametersOwner(entity)) : undefined;
  const owner = method?.parameters[0] === entity && !method.isStatic ? method.class : undefined;
  return owner?.isExtension ? { kind: "extension", class: owner } : type;
}

const parametersOwner = ({ at }: Variable) => at.closest("signature", "function_definition") ?? at;

export function typeOfVariable(variable: Variable): CType {
  return entityType(variable, 0);
}

function recordMembers(definition: Statement, name: string): readonly Declaration[] {
  const records = new Set([definition]);
  for (const record of records) {
    const own = scopeInside(record).declared(name);
    if (own.length > 0) return own;
    for (const base of record.node?.fields("base") ?? []) {
      const type = baseType(base);
      if (type.kind === "cppclass" && type.definition) records.add(type.definition);
    }
  }
  return [];
}

/** The declarations of a field or method, through a pointer too. */
export function membersOf(type: CType, name: string): readonly Declaration[] {
  return alternativesOf(type.kind === "pointer" ? type.target : type).flatMap((owner) => {
    if (owner.kind === "extension") return owner.class.members(name);
    return (owner.kind === "struct" || owner.kind === "cppclass") && owner.definition
      ? recordMembers(owner.definition, name)
      : [];
  });
}

/** What a name or attribute refers to, members of typed objects and of classes included. */
export function referentsOf(expression: CythonNode, depth = 0): readonly (Entity | Declaration)[] {
  const node = withoutParentheses(expression);
  const [object, name] = [node.field("object"), node.field("attribute")];
  const direct = resolve(node);
  if (direct.length > 0 || !object || !name) return direct;
  return membersOf(typeNamed(resolve(object)) ?? typeAt(object, depth), name.text);
}

/** What a call calls, once a specialisation such as `f[double]` is stripped. */
export function calleeOf(call: CythonNode): CythonNode {
  const callee = withoutParentheses(call.field("function") ?? call);
  const generic = callee.is("subscript") ? callee.field("value") : undefined;
  const [first] = generic ? resolve(generic) : [];
  return generic && first && first.kind !== "variable" ? generic : callee;
}

function memberType(owner: CType, name: string, depth: number): CType {
  const members = membersOf(owner, name);
  if (members.length > 0) return agreedType(members.map((member) => entityType(member, depth)));
  const type = owner.kind === "pointer" ? owner.target : owner;
  if (type.kind === "cppclass" && !type.definition) return libraryMemberType(type, name);
  if (type.kind === "struct" && !type.definition) return SCALAR;
  if (/^(?:real|imag)$/.test(name) && isKind(type, "complex", "float", "integer")) return { kind: "float" };
  const isArray = isKind(type, "view", "buffer") || (type.kind === "object" && type.name === "ndarray");
  if (isArray && /^(?:shape|strides|suboffsets)$/.test(name)) return { kind: "array", target: INTEGER };
  if (isArray && !isKind(type, "view") && name === "data") return pointerTo(INTEGER);
  return type.kind === "object" ? OBJECT : UNKNOWN;
}

function resultType(callee: CType): CType {
  const target = callee.kind === "pointer" ? callee.target : callee;
  return target.kind === "function" ? target.signature.returns : target.kind === "object" ? OBJECT : UNKNOWN;
}

/** The type of `*p`, `p[i]` or `v[i, j]`. */
function elementType(type: CType, indices: readonly CythonNode[], depth: number, operator = "operator[]"): CType {
  const isSliced = indices.some((index) => index.is("slice", "ellipsis", "none"));
  switch (type.kind) {
    case "pointer":
    case "array":
      return isSliced ? type : type.target;
    case "view":
    case "buffer": {
      const dimensions = type.dimensions - indices.filter((index) => !index.is("slice")).length;
      if (dimensions === 0 && !isSliced) return type.element;
      return type.kind === "view" ? { ...type, dimensions } : OBJECT;
    }
    case "ctuple":
      return type.members[Number(indices[0]?.text)] ?? UNKNOWN;
    case "fused":
      return { kind: "fused", members: type.members.map((member) => elementType(member, indices, depth)) };
    case "cppclass":
      return type.definition ? resultType(memberType(type, operator, depth)) : libraryMemberType(type, operator);
    default:
      return type.kind === "scalar" ? SCALAR : type.kind === "object" ? OBJECT : UNKNOWN;
  }
}

/** Narrower unsigned types are promoted to signed ones. */
const isWideUnsigned = (type: CType) => type.kind === "integer" && type.isUnsigned && !/8|16|32/.test(type.dtype ?? "");

function arithmeticType(types: readonly CType[]): CType {
  if (types.some(isPythonObject)) return OBJECT;
  const pointers = types.flatMap((type) => (type.kind === "pointer" || type.kind === "array" ? type.target : []));
  if (pointers[0]) return pointers.length === 1 ? pointerTo(pointers[0]) : INTEGER;
  if (!types.every((type) => isKind(type, "integer", "enum", "float", "complex", "scalar"))) return UNKNOWN;
  if (types.some((type) => isKind(type, "complex"))) return { kind: "complex" };
  if (types.every((type) => isKind(type, "integer", "enum")))
    return { kind: "integer", isUnsigned: types.some(isWideUnsigned) };
  const mayBeComplex = types.some((type) => alternativesOf(type).some(({ kind }) => kind === "complex"));
  return !mayBeComplex && types.some((type) => isKind(type, "float")) ? { kind: "float" } : SCALAR;
}

/** The one method of C numbers. */
export function isConjugate(owner: CType, method: string | undefined): boolean {
  return method === "conjugate" && isKind(owner, "complex", "float");
}

function callType(call: CythonNode, depth: number): CType {
  const callee = calleeOf(call);
  const name = calleeName(call) ?? "";
  const [first, second] = positionalArguments(call);
  if (name === "builtins.len") return INTEGER;
  if (name === "builtins.float") return DOUBLE;
  if (/^builtins\.(?:min|max|abs)$|^cython\.(?:cdiv|cmod)$/.test(name)) {
    const type = arithmeticType(positionalArguments(call).map((argument) => typeAt(argument, depth)));
    return type.kind === "complex" ? DOUBLE : type;
  }
  if (name.startsWith("builtins."))
    return typeNamed(resolve(callee))?.kind === "object" ? { kind: "object", name: name.slice(9) } : OBJECT;
  if (first && /^cython\.(?:cast|declare)$/.test(name) && (second || name.endsWith("declare")))
    return annotatedType(first);
  if (first && name === "cython.operator.dereference") return elementType(typeAt(first, depth), [], depth, "operator*");
  if (first && /^cython\.(?:operator\.(?:pre|post)|(?:un)?likely)/.test(name)) return typeAt(first, depth);
  if (first && /^cython\.(?:operator\.)?address$/.test(name)) return pointerTo(typeAt(first, depth));
  if (name === "cython.sizeof") return INTEGER;
  const entities = resolve(callee);
  const constructed = typeNamed(entities);
  if (constructed) return constructed;
  if (entities.length > 0 && entities.every(({ kind }) => kind === "external")) return typeAt(callee, depth);
  const object = callee.field("object");
  const owner = object && typeAt(object, depth);
  if (owner && isConjugate(owner, callee.field("attribute")?.text)) return owner;
  const target = owner?.kind === "pointer" ? owner.target : owner;
  if (target?.kind === "cppclass" && !target.definition) return typeAt(callee, depth);
  const referents = referentsOf(callee, depth);
  const callees = referents.length > 0 ? referents.map((entity) => entityType(entity, depth)) : [typeAt(callee, depth)];
  return agreedType(callees.map(resultType));
}

function compute(node: CythonNode, depth: number): CType {
  const typeOfField = (name: FieldName) => {
    const child = node.field(name);
    return child ? typeAt(child, depth) : UNKNOWN;
  };
  switch (node.type) {
    case "integer":
    case "float":
      return /j$/i.test(node.text) ? { kind: "complex" } : node.type === "float" ? DOUBLE : INTEGER;
    case "true":
    case "false":
    case "char":
    case "size_of":
    case "not_operator":
    case "comparison_operator":
      return INTEGER;
    case "string":
    case "concatenated_string":
      return { kind: "object", name: /^r?b/i.test(node.text) ? "bytes" : "str" };
    case "list":
    case "list_comprehension":
      return { kind: "object", name: "list" };
    case "tuple":
    case "expression_list":
      return { kind: "ctuple", members: node.children.map((item) => typeAt(item, depth)) };
    case "identifier":
      return agreedType(resolve(node).map((entity) => entityType(entity, depth)));
    case "attribute": {
      const referents = referentsOf(node, depth);
      if (referents.length > 0) return agreedType(referents.map((entity) => entityType(entity, depth)));
      return memberType(typeOfField("object"), node.field("attribute")?.text ?? "", depth);
    }
    case "subscript":
      return elementType(typeOfField("value"), node.fields("subscript"), depth);
    case "call":
      return callType(node, depth);
    case "cast":
      return heldType(node.field("type") ?? node);
    case "new_expression":
      return pointerTo(baseType(node.field("type") ?? node));
    case "address_of":
      return pointerTo(typeOfField("argument"));
    case "unary_operator":
      return arithmeticType([typeOfField("argument")]);
    case "binary_operator": {
      const type = arithmeticType([typeOfField("left"), typeOfField("right")]);
      // Directives decide whether these stay integers.
      return type.kind === "integer" && /^(?:\/|\*\*)$/.test(operationOf(node)?.operator ?? "") ? SCALAR : type;
    }
    case "parenthesized_expression":
    case "boolean_operator":
    case "conditional_expression": {
      const values = node.children.filter((_, index) => !node.is("conditional_expression") || index !== 1);
      const types = values.map((value) => typeAt(value, depth));
      return isKind(agreedType(types), "unknown", "scalar") && types.length > 1
        ? arithmeticType(types)
        : agreedType(types);
    }
    default:
      return UNKNOWN;
  }
}

// One cache for each depth, so that no answer depends on what was asked before.
const caches = Array.from({ length: MAX_INFERENCE + 1 }, (_, depth) =>
  oncePer((node: CythonNode) => compute(node, depth)),
);

function typeAt(node: CythonNode, depth: number): CType {
  if (node.end - node.start > MAX_NESTING && node.ancestors().length > MAX_NESTING) return UNKNOWN;
  return caches[depth]?.(node) ?? UNKNOWN;
}

/** The type of an expression, through typedefs. */
export function typeOf(node: CythonNode): CType {
  return typeAt(node, 0);
}
