import { oncePer, type Span, withoutParentheses } from "../../../src/core/index.ts";
import { positionalArguments } from "../expressions.ts";
import type { CythonModel } from "../model.ts";
import { declarationsIn } from "../names/declarations.ts";
import type { CythonNode } from "../node.ts";
import { grammar } from "../outline/statement.ts";
import { addition, copy, type Part, type Piece } from "./pieces.ts";
import { cythonCalleeOf, cythonNameOf } from "./vocabulary.ts";

/** A type as a C declaration writes it around a name. */
export interface WrittenType {
  readonly base: readonly Part[];
  readonly stars: number;
  readonly dimensions: readonly Part[];
  /** What `const` would wrap. */
  readonly element: Span;
  /** Whether it is spelled with a name of `cython`, which leaves no doubt that it is C's. */
  readonly isC: boolean;
  readonly isOptional?: boolean;
}

/** The members of `cython` that are C's own types, with their spellings there. */
export const PRIMITIVES: ReadonlyMap<string, string> = new Map([
  ..."char short int long float double void bint size_t ssize_t ptrdiff_t Py_ssize_t Py_hash_t Py_UCS4 Py_UNICODE Py_tss_t"
    .split(" ")
    .map((name) => [name, name] as const),
  ...["char", "short", "int", "long", "long long"].flatMap((name) => [
    [`u${name.replace(" ", "")}`, `unsigned ${name}`] as const,
    [`s${name.replace(" ", "")}`, `signed ${name}`] as const,
  ]),
  ["longlong", "long long"],
  ["longdouble", "long double"],
  ["complex", "double complex"],
  ["floatcomplex", "float complex"],
  ["doublecomplex", "double complex"],
  ["longdoublecomplex", "long double complex"],
]);

/** In an annotation these are Python's types, or no types at all. */
const PYTHON_ONLY = /^(?:int|long|bool|complex)$/;
const PYTHON_CONTAINERS = /^(?:list|dict|set|frozenset|tuple|type)$/;
const C_DECLARATION = /^([\w. ]*\w)([ *]*)$/;

const simple = (element: Span, isC: boolean, ...base: Part[]): WrittenType => ({
  base,
  stars: 0,
  dimensions: [],
  element,
  isC,
});

/** The names that only a Python import binds, which Cython takes for no type. */
const pythonImportsIn = oncePer((model: CythonModel) => {
  const imports = model.outline.statements
    .filter(({ keyword }) => /^(?:from|c?import)$/.test(keyword))
    .flatMap(declarationsIn)
    .filter((declaration) => declaration.kind === "import");
  const forC = imports.filter(({ isCimport, path }) => isCimport || path.startsWith("cython."));
  return new Set(imports.map(({ name }) => name).filter((name) => !forC.some((other) => other.name === name)));
});

function firstName(node: CythonNode | undefined): string | undefined {
  if (node?.is("identifier")) return node.text;
  return node?.is("attribute") ? firstName(node.field("object")) : undefined;
}

function namedType(node: CythonNode, isAnnotation: boolean): WrittenType | undefined {
  const member = cythonNameOf(node);
  const [, stars = "", qualifier, name = ""] = /^(?:(p+)_)?(const_)?(\w+)$/.exec(member ?? "") ?? [];
  const primitive = PRIMITIVES.get(name);
  if (primitive) return { ...simple(node, true, qualifier ? `const ${primitive}` : primitive), stars: stars.length };
  if (member?.startsWith("py_")) return simple(node, false, member === "py_float" ? "double" : "object");
  // Outside the brackets that it stood in, a name cannot span lines.
  const written = node.text.includes("\n") ? node.spelling : copy(node);
  if (member) return simple(node, true, written);
  const first = firstName(node);
  if (first === undefined) return undefined;
  if (isAnnotation && node.text === "float") return simple(node, false, "double");
  const isIgnored = isAnnotation && (PYTHON_ONLY.test(node.text) || pythonImportsIn(node.model).has(first));
  return isIgnored ? undefined : simple(node, false, written);
}

function quotedType(node: CythonNode, isAnnotation: boolean): WrittenType | undefined {
  const content = node.child("interpolation") ? undefined : node.child("string_content");
  if (!content) return undefined;
  const [, base, stars = ""] = C_DECLARATION.exec(content.text) ?? [];
  if (base && (!isAnnotation || stars.includes("*") || /^(?:(?:un)?signed|long|const) /.test(base))) {
    return { ...simple(node, true, base), stars: stars.replaceAll(" ", "").length };
  }
  const { root, errors } = grammar.parse(node.model, content.text, content.start);
  const expression = errors.length === 0 ? root.child("expression_statement")?.children[0] : undefined;
  return expression && readType(expression, isAnnotation);
}

/** `T` of `T | None`, `Optional[T]` or `Union[T, None]`. */
function optionalMember(node: CythonNode): CythonNode | undefined {
  const generic = node.is("subscript") ? node.field("value")?.text.split(".").at(-1) : undefined;
  if (generic === "Optional") return node.field("subscript");
  const members = node.is("binary_operator") && node.token("|") ? node.children : [];
  const others = (generic === "Union" ? node.fields("subscript") : members).filter((member) => !member.is("none"));
  return others.length === 1 ? others[0] : undefined;
}

function listed(types: readonly (WrittenType | undefined)[]): Part[] | undefined {
  const known = types.filter((type) => type !== undefined);
  if (known.length < types.length) return undefined;
  return known.flatMap((type, index) => [index > 0 ? ", " : "", ...bare(type)]);
}

function tupleType(node: CythonNode, members: readonly CythonNode[], isAnnotation: boolean): WrittenType | undefined {
  const types = members.map((member) => readType(member, isAnnotation));
  const parts = types.length > 1 && types.every((type) => type?.isC) ? listed(types) : undefined;
  return parts && simple(node, true, "(", ...parts, ")");
}

/** `pointer`, `const` and the like, applied by a call or by brackets. */
function derivedType(maker: string, [first, size]: readonly CythonNode[]): WrittenType | undefined {
  const inner = first && readType(first, false);
  if (!inner) return undefined;
  const type = { ...inner, isC: true };
  if (maker === "array") return size && { ...type, dimensions: ["[", copy(size), "]", ...type.dimensions] };
  if (maker === "pointer") return type.dimensions.length > 0 ? undefined : { ...type, stars: type.stars + 1 };
  // A qualifier of the pointer itself matters to no rule.
  return type.stars > 0 ? type : { ...type, base: [`${maker} `, ...type.base] };
}

const MAKERS = /^(?:pointer|array|const|volatile|restrict)$/;

function subscriptedType(node: CythonNode, owner: CythonNode, isAnnotation: boolean): WrittenType | undefined {
  const items = node.fields("subscript");
  const maker = cythonNameOf(owner) ?? "";
  if (MAKERS.test(maker)) return derivedType(maker, items);
  if (owner.text === "tuple") return tupleType(node, items, isAnnotation);
  const type = PYTHON_CONTAINERS.test(owner.text) ? undefined : readType(owner, isAnnotation);
  if (!type) return undefined;
  const brackets = copy({ start: node.token("[")?.start ?? owner.end, end: node.end });
  if (items.some((item) => item.is("slice"))) return { ...type, isC: true, base: [...type.base, brackets] };
  const mayBeTemplate = !type.isC || maker.startsWith("cimports.");
  const isArray = !mayBeTemplate || (items.length === 1 && items[0]?.is("integer"));
  if (isArray) return { ...type, isC: true, dimensions: [...type.dimensions, brackets] };
  const parts = listed(
    items.map((item) => (item.is("integer") ? simple(item, true, copy(item)) : readType(item, false))),
  );
  return parts && { ...type, base: [...type.base, "[", ...parts, "]"] };
}

/**
 * The type that an expression spells. Nothing for what Cython takes for any Python object. `int` is C's in the
 * arguments of `cython`'s functions, and Python's in an annotation.
 */
export function readType(expression: CythonNode, isAnnotation: boolean): WrittenType | undefined {
  const node = withoutParentheses(expression);
  const optional = optionalMember(node);
  if (optional) {
    // A `float` that may be None stays a Python object.
    const type = optional.text === "float" ? undefined : readType(optional, isAnnotation);
    return type && { ...type, isOptional: true };
  }
  if (node.is("string")) return quotedType(node, isAnnotation);
  if (node.is("tuple")) return tupleType(node, node.children, isAnnotation);
  const maker = cythonCalleeOf(node) ?? "";
  if (MAKERS.test(maker)) return derivedType(maker, positionalArguments(node));
  const owner = node.is("subscript") ? node.field("value") : undefined;
  return owner ? subscriptedType(node, owner, isAnnotation) : namedType(node, isAnnotation);
}

function baseOf({ base, element }: WrittenType): Piece {
  return { ...addition(element, ...base), meaning: { kind: "type", element } };
}

/** `double *name[3]`. */
export function declaring(type: WrittenType, name: Part): Part[] {
  return [baseOf(type), " ", "*".repeat(type.stars), name, ...type.dimensions];
}

/** `double*`, as in a cast. */
export function bare(type: WrittenType): Part[] {
  return [baseOf(type), "*".repeat(type.stars), ...type.dimensions];
}
