import { oncePer, withoutParentheses } from "../../../src/core/index.ts";
import { isSurely } from "../directives.ts";
import { operationOf, positionalArguments } from "../expressions.ts";
import { returnTypeOf } from "../functions/results.ts";
import { signatureOf } from "../functions/signature.ts";
import { headerValue } from "../header.ts";
import type { Declaration, Variable } from "../names/declarations.ts";
import { calleeName, type Entity, isLocal, resolve } from "../names/resolve.ts";
import type { CythonNode } from "../node.ts";
import type { FieldName } from "../node-types.ts";
import { boxed, commonType, isBoxed, operationType, unboxed } from "./arithmetic.ts";
import {
  agreedType,
  BOOLEAN,
  type CType,
  DOUBLE,
  INTEGER,
  isKind,
  isPythonObject,
  OBJECT,
  pointerTo,
  SCALAR,
  SSIZE,
  UNKNOWN,
} from "./c-type.ts";
import { annotatedType, baseType, declaredType, heldType, isBareDeclaration, typeNamed } from "./declared.ts";
import { inferredType } from "./inference.ts";
import { libraryMemberType } from "./libcpp.ts";
import { libraryValueType } from "./library.ts";
import { builtinMemberType, classOfSelf, isConjugate, membersOf } from "./members.ts";

/** Deeper expressions are not typed, which bounds recursion. */
const MAX_NESTING = 200;

/** Answers for expressions and for undeclared variables: finally, or by the guesses of an inference in progress. */
interface Types {
  of(node: CythonNode): CType;
  ofUndeclared(variable: Variable): CType;
}

function typesGiven(ofUndeclared: Types["ofUndeclared"]): Types {
  const of = oncePer((node: CythonNode) =>
    node.end - node.start > MAX_NESTING && node.ancestors().length > MAX_NESTING ? UNKNOWN : compute(node, types),
  );
  const types: Types = { of, ofUndeclared };
  return types;
}

const finalTypes = typesGiven((variable) => inferredType(variable, (guess) => typesGiven(guess).of));

function variableType(variable: Variable, types: Types): CType {
  if (isBareDeclaration(variable) && isLocal(variable)) {
    const type = types.ofUndeclared(variable);
    return isBoxed(type) ? type : OBJECT;
  }
  const isInferred = variable.origin === "constant" || isLocal(variable);
  return declaredType(variable) ?? (isInferred ? types.ofUndeclared(variable) : OBJECT);
}

function entityType(entity: Entity | Declaration, types: Types): CType {
  if (entity.kind === "function") return { kind: "function", signature: signatureOf(entity.syntax) };
  if (entity.kind === "external") return libraryValueType(entity.path);
  if (entity.kind !== "variable") return UNKNOWN;
  const type = variableType(entity, types);
  const owner = entity.origin === "parameter" && type.kind === "object" ? classOfSelf(entity) : undefined;
  return owner?.isExtension ? { kind: "extension", class: owner } : type;
}

export function typeOfVariable(variable: Variable): CType {
  return entityType(variable, finalTypes);
}

/** What a name or attribute refers to, members of typed objects and of classes included. */
export function referentsOf(expression: CythonNode, types = finalTypes): readonly (Entity | Declaration)[] {
  const node = withoutParentheses(expression);
  const [object, name] = [node.field("object"), node.field("attribute")];
  const direct = resolve(node);
  if (direct.length > 0 || !object || !name) return direct;
  return membersOf(typeNamed(resolve(object)) ?? types.of(object), name.text);
}

/** What a call calls, once a specialisation such as `f[double]` is stripped. */
export function calleeOf(call: CythonNode): CythonNode {
  const callee = withoutParentheses(call.field("function") ?? call);
  const generic = callee.is("subscript") ? callee.field("value") : undefined;
  const [first] = generic ? resolve(generic) : [];
  return generic && first && first.kind !== "variable" ? generic : callee;
}

function memberType(owner: CType, name: string, types: Types): CType {
  const members = membersOf(owner, name);
  return members.length > 0
    ? agreedType(members.map((member) => entityType(member, types)))
    : builtinMemberType(owner, name);
}

function resultType(callee: CType): CType {
  const target = callee.kind === "pointer" ? callee.target : callee;
  if (target.kind === "function") return returnTypeOf(target.signature);
  return target.kind === "object" ? OBJECT : UNKNOWN;
}

/** The type of `*p`, `p[i]` or `v[i, j]`. */
function elementType(type: CType, indices: readonly CythonNode[], types: Types, operator = "operator[]"): CType {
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
      return { kind: "fused", members: type.members.map((member) => elementType(member, indices, types)) };
    case "cppclass":
      return type.definition ? resultType(memberType(type, operator, types)) : libraryMemberType(type, operator);
    default:
      return type.kind === "scalar" ? SCALAR : resultType(type);
  }
}

function subscriptType(node: CythonNode, types: Types): CType {
  const [base, indices] = [types.of(node.field("value") ?? node.root), node.fields("subscript")];
  const element = elementType(base, indices, types);
  if (types === finalTypes || !isKind(element, "integer", "float")) return element;
  // Cython's inference knows the elements of no typed buffer, and of others only under C indices.
  const isLost = base.kind === "buffer" || indices.some((index) => isPythonObject(types.of(index)));
  return isLost && base.kind !== "cppclass" ? boxed(element) : element;
}

/** Comparing NumPy arrays gives an array. */
function comparisonType(node: CythonNode, types: Types): CType {
  const isRich = types !== finalTypes && !node.token("is") && !node.token("in");
  return isRich &&
    node.children.some((side) => !isKind(types.of(side), "integer", "enum", "float", "scalar", "pointer"))
    ? UNKNOWN
    : BOOLEAN;
}

function binaryType(node: CythonNode, types: Types): CType {
  const operation = operationOf(node);
  if (!operation) return UNKNOWN;
  const { operator, left, right } = operation;
  const type = operationType(operator, types.of(left), types.of(right));
  if (operator === "**" && isKind(types.of(left), "integer") && right.is("integer")) return INTEGER;
  if (operator !== "/" || unboxed(type).kind !== "integer") return type;
  if (type.kind === "object") return type.name ? DOUBLE : boxed(DOUBLE);
  if (isSurely(node, "cdivision", true)) return type;
  const mayTruncate = !isSurely(node, "cdivision", false) || headerValue(node.model, "language_level") === "2";
  return mayTruncate ? SCALAR : DOUBLE;
}

function callType(call: CythonNode, types: Types): CType {
  const callee = calleeOf(call);
  const name = calleeName(call) ?? "";
  const [first, second] = positionalArguments(call);
  if (name === "builtins.ord") return INTEGER;
  if (name === "builtins.len") return SSIZE;
  if (name === "builtins.int" && first && !second)
    return boxed(isKind(unboxed(types.of(first)), "integer", "float") ? INTEGER : UNKNOWN, "int");
  if (name === "builtins.float") return DOUBLE;
  if (/^builtins\.(?:min|max|abs)$|^cython\.(?:cdiv|cmod)$/.test(name)) {
    const type = commonType(positionalArguments(call).map((argument) => types.of(argument)));
    return type.kind === "complex" || (name === "builtins.abs" && type.kind === "float") ? DOUBLE : type;
  }
  if (name.startsWith("builtins."))
    return typeNamed(resolve(callee))?.kind === "object" ? { kind: "object", name: name.slice(9) } : OBJECT;
  if (first && /^cython\.(?:cast|declare)$/.test(name) && (second || name.endsWith("declare")))
    return annotatedType(first);
  if (first && name === "cython.operator.dereference") return elementType(types.of(first), [], types, "operator*");
  if (first && /^cython\.(?:operator\.(?:pre|post)|(?:un)?likely)/.test(name)) return types.of(first);
  if (first && /^cython\.(?:operator\.)?address$/.test(name)) return pointerTo(types.of(first));
  if (name === "cython.sizeof") return INTEGER;
  const entities = resolve(callee);
  const constructed = typeNamed(entities);
  if (constructed) return constructed;
  if (entities.length > 0 && entities.every(({ kind }) => kind === "external")) return types.of(callee);
  const object = callee.field("object");
  const owner = object && types.of(object);
  if (owner && isConjugate(owner, callee.field("attribute")?.text)) return owner;
  const target = owner?.kind === "pointer" ? owner.target : owner;
  if (target?.kind === "cppclass" && !target.definition) return types.of(callee);
  const referents = referentsOf(callee, types);
  const callees = referents.length > 0 ? referents.map((entity) => entityType(entity, types)) : [types.of(callee)];
  return agreedType(callees.map(resultType));
}

function compute(node: CythonNode, types: Types): CType {
  const typeOfField = (name: FieldName) => {
    const child = node.field(name);
    return child ? types.of(child) : UNKNOWN;
  };
  switch (node.type) {
    case "integer":
    case "float":
      if (/j$/i.test(node.text)) return { kind: "complex" };
      return node.type === "float" ? DOUBLE : INTEGER;
    case "char":
    case "size_of":
      return INTEGER;
    case "true":
    case "false":
    case "not_operator":
      return BOOLEAN;
    case "comparison_operator":
      return comparisonType(node, types);
    case "string":
    case "concatenated_string":
      return { kind: "object", name: /^r?b/i.test(node.text) ? "bytes" : "str" };
    case "list":
    case "list_comprehension":
      return { kind: "object", name: "list" };
    case "tuple":
    case "expression_list":
      return { kind: "ctuple", members: node.children.map((item) => types.of(item)) };
    case "identifier":
      return agreedType(resolve(node).map((entity) => entityType(entity, types)));
    case "attribute": {
      const referents = referentsOf(node, types);
      if (referents.length > 0) return agreedType(referents.map((entity) => entityType(entity, types)));
      return memberType(typeOfField("object"), node.field("attribute")?.text ?? "", types);
    }
    case "subscript":
      return subscriptType(node, types);
    case "call":
      return callType(node, types);
    case "cast":
      return heldType(node.field("type") ?? node);
    case "new_expression":
      return pointerTo(baseType(node.field("type") ?? node));
    case "address_of":
      return pointerTo(typeOfField("argument"));
    case "unary_operator": {
      const type = typeOfField("argument");
      return isBoxed(type) ? type : commonType([type]);
    }
    case "binary_operator":
    case "augmented_assignment":
      return binaryType(node, types);
    case "parenthesized_expression":
    case "boolean_operator":
    case "conditional_expression": {
      const values = node.children.filter((_, index) => !node.is("conditional_expression") || index !== 1);
      const choices = values.map((value) => types.of(value));
      const agreed = agreedType(choices);
      const isMixed = isKind(agreed, "unknown", "scalar", "float") || choices.some(isBoxed);
      return isMixed && choices.length > 1 ? commonType(choices) : agreed;
    }
    default:
      return UNKNOWN;
  }
}

/** The type of an expression, through typedefs. */
export function typeOf(node: CythonNode): CType {
  return finalTypes.of(node);
}
