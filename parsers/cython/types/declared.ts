import { oncePer, withoutParentheses } from "../../../src/core/index.ts";
import { literalValue, positionalArguments, stringValue } from "../expressions.ts";
import { classAt } from "../functions/classes.ts";
import { signatureOf } from "../functions/signature.ts";
import { starsOf, type TypeName, type Variable } from "../names/declarations.ts";
import { calleeName, type Entity, type External, resolve, resolveIn, resolveMember } from "../names/resolve.ts";
import { scopeAround, scopeInside } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { agreedType, type CType, DOUBLE, INTEGER, isKind, OBJECT, pointerTo, UNKNOWN } from "./c-type.ts";
import { asTypedef, builtinType, libraryType, primitiveType } from "./library.ts";

/** The type names being expanded, which may form a cycle. */
type Trail = readonly TypeName[];
const MAX_TYPEDEF_CHAIN = 16;

function definedType(name: TypeName, outer: Trail): CType {
  if (outer.includes(name) || outer.length > MAX_TYPEDEF_CHAIN) return UNKNOWN;
  const { syntax, statement } = name;
  const trail = [...outer, name];
  switch (syntax.type) {
    case "class_definition": {
      const owner = classAt(statement);
      return owner.isExtension ? { kind: "extension", class: owner } : OBJECT;
    }
    case "record_definition":
      return syntax.token("cppclass")
        ? { kind: "cppclass", definition: statement, of: [] }
        : { kind: "struct", definition: statement };
    case "enum_definition":
      return { kind: "enum" };
    case "fused_definition": {
      // Two levels of fused types are real; more would only multiply the work.
      if (outer.filter((other) => other.syntax.is("fused_definition")).length > 2) return UNKNOWN;
      const members = statement.descendants.map(({ node }) =>
        node?.is("type_expression") ? heldType(node, trail) : UNKNOWN,
      );
      return members.length > 0 ? { kind: "fused", members } : UNKNOWN;
    }
    default: {
      const type = asTypedef(heldType(syntax, trail));
      const isExtern = statement.ancestors.some(({ role }) => role === "extern");
      // The size in an extern typedef is only a hint.
      return isExtern && ("dtype" in type || "bytes" in type) ? { ...type, dtype: undefined, bytes: undefined } : type;
    }
  }
}

/** After a plain `import numpy`, the annotation `numpy.ndarray` means nothing to Cython. */
function externalType({ path, isCimport }: External): CType | undefined {
  return isCimport || !path.startsWith("numpy.") ? libraryType(path) : undefined;
}

/** The type that names stand for; nothing if they are no types. */
export function typeNamed(entities: readonly Entity[], trail: Trail = []): CType | undefined {
  const names = entities.filter((entity) => entity.kind === "type");
  // A forward declaration says less than the definition.
  const defined = names.filter(({ statement }) => statement.last !== statement);
  const types = (defined.length > 0 ? defined : names).map((name) => definedType(name, trail));
  const all = [...types, ...entities.flatMap((entity) => (entity.kind === "external" && externalType(entity)) || [])];
  return all.length > 0 ? agreedType(all) : undefined;
}

function withBrackets(base: CType, syntax: CythonNode, items: readonly CythonNode[], trail: Trail): CType {
  const typeOf = (item: CythonNode) => (item.is("type_expression") ? heldType(item, trail) : UNKNOWN);
  if (items.some((item) => item.is("slice"))) {
    const isContiguous = items.some((item) => /:\s*1$|contiguous/.test(item.text));
    return { kind: "view", element: base, dimensions: items.length, isContiguous, syntax };
  }
  if (base.kind === "cppclass") return { ...base, of: items.map(typeOf) };
  if (base.kind === "unknown") return literalValue(items[0]) === undefined ? UNKNOWN : { kind: "array", target: base };
  if (base.kind !== "object" || (base.name !== undefined && !/array$/.test(base.name))) {
    if (base.kind === "object") return base;
    // Which size is the outer one depends on whether the inner array has a name of its own.
    if (base.kind === "array") return { kind: "array", target: { kind: "array", target: base.target } };
    return { kind: "array", target: base, length: items[0] };
  }
  const option = (name: string) => items.find((item) => item.field("name")?.text === name)?.field("value");
  const element = option("dtype") ?? items[0];
  const dimensions = literalValue(option("ndim") ?? items[1]) ?? 1;
  const isContiguous = base.name === "array" || /^(?:c|fortran)$/.test(stringValue(option("mode")) ?? "");
  return { kind: "buffer", element: element ? typeOf(element) : UNKNOWN, dimensions, isContiguous, syntax };
}

/** The type that a `c_type` node spells. */
export function baseType(node: CythonNode, trail: Trail = []): CType {
  const [first, ...rest] = node.children;
  if (!first) return UNKNOWN;
  let entities: readonly Entity[] = [];
  let type: CType | undefined;
  if (first.is("primitive_type")) type = primitiveType(first.text);
  else if (first.is("tuple_type")) {
    const members = first.children.map((item) => heldType(item, trail));
    // Without a comma, the parentheses only group: `(double*)`.
    type = first.token(",") ? { kind: "ctuple", members } : members[0];
  } else {
    type = /^(?:bool|type|slice|list|set|complex)$/.test(first.text) ? undefined : builtinType(first.text);
    entities = type ? [] : resolveIn(scopeAround(first), first.text, true);
    type ??= typeNamed(entities, trail);
  }
  for (const part of rest) {
    if (part.is("type_arguments")) type = withBrackets(namedAt(node, type), part, part.children, trail);
    else if (type?.kind === "cppclass") type = nestedType(type, part.text, trail);
    else {
      entities = resolveMember(entities, part.text);
      type = typeNamed(entities, trail);
    }
  }
  return namedAt(node, type);
}

function namedAt(node: CythonNode, type = UNKNOWN): CType {
  if (type.kind === "fused") return { ...type, members: type.members.map((member) => namedAt(node, member)) };
  return type.kind === "float" && type.isTypedef ? { ...type, namedAt: node } : type;
}

function nestedType(owner: CType & { kind: "cppclass" }, name: string, trail: Trail): CType | undefined {
  if (owner.definition) {
    const nested = scopeInside(owner.definition).declared(name);
    return typeNamed(nested.filter(({ kind }) => kind === "type") as TypeName[], trail);
  }
  return name.endsWith("iterator")
    ? { ...owner, name: `${owner.name}.iterator` }
    : name === "size_type"
      ? INTEGER
      : undefined;
}

/**
 * The type given by a node that has a base type and perhaps a declarator. With `upTo`, a signature in it, the type
 * that this signature returns.
 */
export function heldType(holder: CythonNode, trail: Trail = [], upTo?: CythonNode): CType {
  const base = (holder.is("init_declarator") ? holder.parent : holder)?.field("type");
  let type = base ? baseType(base, trail) : OBJECT;
  const abstract = holder.child("signature");
  if (abstract) return abstract === upTo ? type : { kind: "function", signature: signatureOf(abstract) };
  for (let declarator = holder.child("declarator"); declarator; declarator = declarator.field("inner")) {
    type = pointerTo(type, Math.min(starsOf(declarator), MAX_TYPEDEF_CHAIN));
    const signature = declarator.child("signature");
    if (signature && signature === upTo) break;
    if (signature) type = { kind: "function", signature: signatureOf(signature) };
    else
      for (const child of declarator.children.toReversed())
        if (child.is("dimensions")) type = { kind: "array", target: type, length: child.children[0] };
  }
  return type;
}

/** The type that an annotation or other Python expression spells: `cython.double[:]`. */
export function annotatedType(annotation: CythonNode): CType {
  const node = withoutParentheses(annotation);
  if (node.is("identifier") && /^(?:int|float)$/.test(node.text)) return node.text === "int" ? OBJECT : DOUBLE;
  if (node.is("tuple")) return { kind: "ctuple", members: node.children.map(annotatedType) };
  const base = node.is("subscript") ? node.field("value") : undefined;
  const [argument] = base ? node.fields("subscript") : positionalArguments(node);
  const members = base?.text === "tuple" ? node.fields("subscript").map(annotatedType) : [];
  if (members.length > 0 && !members.some((member) => isKind(member, "object", "extension", "unknown")))
    return { kind: "ctuple", members };
  const isPointer = calleeName(node) === "cython.pointer" || /\bpointer$/.test(base?.text ?? "");
  if (argument && isPointer) return pointerTo(annotatedType(argument));
  if (argument && /\bconst$/.test(base?.text ?? "")) return annotatedType(argument);
  return base
    ? withBrackets(annotatedType(base), node, node.fields("subscript"), [])
    : (typeNamed(resolve(node)) ?? UNKNOWN);
}

/** Whether a variable stands on a `cdef` line that gives no type, and is therefore a Python object. */
export function isBareDeclaration({ origin, syntax }: Variable): boolean {
  return origin === "declared" && syntax?.is("init_declarator") === true && !syntax.parent?.field("type");
}

/** The type in a variable's declaration; nothing for one that is only assigned. */
export const declaredType = oncePer(({ origin, syntax, at }: Variable): CType | undefined => {
  if (!syntax) return origin === "parameter" ? OBJECT : undefined;
  if (origin === "constant") return INTEGER;
  if (syntax.is("assignment")) return annotatedType(syntax.field("type") ?? syntax);
  if (!syntax.field("type")?.contains(at)) return heldType(syntax);
  const annotation = syntax.field("annotation");
  return annotation ? annotatedType(annotation) : OBJECT;
});
