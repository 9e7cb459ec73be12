/** The C functions that a project's headers declare, in plain types. Widths are those of 64-bit Linux and macOS. */

import { blankOut, oncePer, oncePerName, type Project, remember } from "../../../src/core/index.ts";
import { HEADER } from "../build/project-files.ts";
import { cpp } from "../language.ts";
import type { CppModel } from "../model.ts";
import type { Declaration } from "../names/lookup.ts";
import type { CppNode } from "../node.ts";
import { bodyOf, type Definition, macrosNamed, wordsBehind } from "../preprocessor/macros.ts";
import { grammar } from "../regions/region.ts";

export type CType =
  /** `name` is how C or its standard library spells it: "unsigned long", "size_t". */
  | { readonly kind: "integer" | "float"; readonly bits: number; readonly name: string }
  | { readonly kind: "pointer"; readonly to: CType }
  /** `unknown` covers structs, enums, functions and whatever the build decides. */
  | { readonly kind: "void" | "unknown" };

export interface Prototype {
  readonly returns: CType;
  readonly parameters: readonly CType[];
  readonly isVariadic: boolean;
  /** Nothing for one that is not from the project. */
  readonly header?: string | undefined;
}

const UNKNOWN: CType = { kind: "unknown" };
const SCALARS: readonly [RegExp, "integer" | "float", number][] = [
  [/^((un)?signed )?char$|^u?int8_t$|^(_B|b)ool$/, "integer", 8],
  [/^(unsigned )?short$|^u?int16_t$/, "integer", 16],
  [/^(unsigned )?int$|^u?int32_t$|^(pid|uid|gid)_t$/, "integer", 32],
  [/^(unsigned )?long( long)?$|^u?int(64|ptr|max)_t$|^(s?size|ptrdiff|off|time)_t$/, "integer", 64],
  [/^float$/, "float", 32],
  [/^double$/, "float", 64],
];

/** A type that C or its standard library names, perhaps with stars: "long unsigned int", "char**". */
export function standardType(spelling: string): CType {
  if (spelling.endsWith("*")) return { kind: "pointer", to: standardType(spelling.slice(0, -1)) };
  const words = spelling.replace(/^(::)?std::/, "").match(/\S+/g) ?? [];
  const sizes = words.filter((word) => !["signed", "unsigned", "int", "const", "volatile"].includes(word));
  const sign = words.find((word) => word === "unsigned" || (word === "signed" && sizes[0] === "char"));
  const name = [sign, sizes.join(" ") || (words.length > 0 && "int")].filter(Boolean).join(" ");
  const [, kind, bits] = SCALARS.find(([names]) => names.test(name)) ?? [];
  return kind && bits ? { kind, bits, name } : name === "void" ? { kind: "void" } : UNKNOWN;
}

/** A look at the headers' text: whether `prototypeOf` can find anything. */
export function mayBeDeclared(project: Project, name: string): boolean {
  return project.filesMentioning(HEADER, name).length > 0;
}

/** The prototype of a function with C linkage. Nothing if it is declared in several ways, as under `#if`. */
export const prototypeOf = oncePerName((project: Project, name: string): Prototype | undefined => {
  const prototypes = declarationsOf(project, name).filter(hasCLinkage).map(readPrototype);
  const shape = (prototype?: Prototype) => JSON.stringify({ ...prototype, header: undefined });
  return prototypes.every((other) => shape(other) === shape(prototypes[0])) ? prototypes[0] : undefined;
});

function declarationsOf(project: Project, word: string): Declaration[] {
  return project
    .filesMentioning(HEADER, word)
    .flatMap((path) => project.model(cpp, path) ?? [])
    .flatMap((model) =>
      // Unlike `declarationsIn`, this keeps `API(int) f(void);`, which has no type before its name.
      model
        .offsetsOf(word)
        .flatMap((index) =>
          model.outline.itemsAt(index).flatMap((item) => (item.name?.start === index ? { model, item } : [])),
        ),
    )
    .filter(({ item }) => item.parent?.kind !== "class" && !item.source.macro);
}

function hasCLinkage({ item }: Declaration): boolean {
  const scopes = item.ancestors().map(({ kind }) => kind);
  const words = item.tokens.map(({ text }) => text);
  const isReachable = !scopes.includes("namespace") || scopes.includes("linkage") || words.includes("extern");
  return (
    isReachable && Boolean(item.name?.isFunction) && !words.some((word) => /^(static|template|typedef)$/.test(word))
  );
}

/** The node that declares an item, unless it cannot be read or a macro that was hidden from it may change a type. */
function nodeOf({ model, item }: Declaration, ...types: CppNode["type"][]): CppNode | undefined {
  const { root, errors } = model.regionOf(item).tree;
  const node = errors.length === 0 ? root.find((inner) => inner.is(...types)) : undefined;
  const seen = new Set(root.text.match(/\w+/g));
  const hidden = (item.source.code.slice(item.start, item.head.end).match(/[A-Za-z_]\w*/g) ?? []).filter(
    (word) => !seen.has(word),
  );
  const changesType = (word: string) =>
    ["long", "short", "char", "double"].some((size) => wordsBehind(model, word).has(size)) ||
    macrosNamed(model, word).some((macro) => bodyOf(macro).includes("*"));
  return hidden.some(changesType) ? undefined : node;
}

/** Reads `API(int) f(void);` as `int f(void);`, if the macro only decorates its argument. */
function withResultUnwrapped({ model, item }: Declaration): CppNode | undefined {
  const [word, wrapped, name, parameters] = item.tokens;
  if (!word?.isWord || wrapped?.text !== "(" || !name?.isWord || parameters?.text !== "(") return undefined;
  const decorates = (macro: Definition) =>
    macro.parameters?.length === 1 &&
    !bodyOf(macro).includes("*") &&
    bodyOf(macro)
      .split(/\s+/)
      .includes(macro.parameters[0] ?? "");
  const macros = macrosNamed(model, word.text);
  if (macros.length === 0 || !macros.every(decorates)) return undefined;
  const wrapper = [
    { start: item.start, end: wrapped.start + 1 },
    { start: wrapped.end - 1, end: wrapped.end },
  ];
  const { root, errors } = grammar.parse(model, blankOut(item.source.code, item, wrapper), item.start);
  return errors.length === 0 ? root.child("declaration") : undefined;
}

function readPrototype(declaration: Declaration): Prototype | undefined {
  const { model } = declaration;
  const node = withResultUnwrapped(declaration) ?? nodeOf(declaration, "declaration", "function_definition");
  const declarator = node?.field("declarator");
  const signature = declarator?.find((inner) => inner.is("function_declarator"));
  const list = signature?.field("declarator")?.is("identifier") ? signature.field("parameters") : undefined;
  if (!node || !list) return undefined;
  const parameters = list.children
    .filter((parameter) => parameter.field("type"))
    .map((parameter) => declaredType(model, parameter, parameter.field("declarator"), 0));
  return {
    returns: declaredType(model, node, declarator, 0, signature),
    parameters: parameters[0]?.kind === "void" ? [] : parameters,
    isVariadic: list.token("...") !== undefined,
    header: model.file.path,
  };
}

/** The type that a declaration gives one of its declarators, read down to `until`. Arrays decay to pointers. */
function declaredType(
  model: CppModel,
  node: CppNode,
  declarator: CppNode | undefined,
  depth: number,
  until?: CppNode,
): CType {
  const specifier = node.field("type");
  let type = specifier?.is("struct_specifier", "union_specifier", "enum_specifier")
    ? UNKNOWN
    : namedType(model, specifier?.text ?? "", depth);
  for (
    let part = declarator;
    part && part !== until;
    part = part.field("declarator") ?? part.children.find((inner) => inner.type.endsWith("declarator"))
  ) {
    if (part.type.includes("function")) type = UNKNOWN;
    else if (/pointer|reference/.test(part.type)) type = { kind: "pointer", to: type };
    else if (part.type.includes("array"))
      type = depth > 0 || part.parent?.type.includes("array") ? UNKNOWN : { kind: "pointer", to: type };
  }
  return type;
}

/** Deep enough for any real chain of typedefs, and the end of a cyclic one. */
const MAX_TYPEDEFS = 8;

function namedType(model: CppModel, spelling: string, depth: number): CType {
  const standard = standardType(spelling);
  if (standard.kind !== "unknown" || depth > MAX_TYPEDEFS || !/^\w+$/.test(spelling)) return standard;
  // The depth is in the key so that where a cycle is cut does not depend on what was asked before.
  return remember(namedTypes(model), `${depth} ${spelling}`, () => resolveName(model, spelling, depth + 1));
}

const namedTypes = oncePer((_: CppModel) => new Map<string, CType>());

function resolveName(model: CppModel, name: string, depth: number): CType {
  const macros = macrosNamed(model, name).map((macro) => namedType(macro.model, bodyOf(macro).trim(), depth));
  const typedefs = declarationsOf(model.project, name).flatMap((declaration) => {
    const node = nodeOf(declaration, "type_definition", "alias_declaration");
    if (!node) return UNKNOWN;
    const alias = node.is("alias_declaration") ? node.field("type") : undefined;
    if (alias) return declaredType(declaration.model, alias, alias.field("declarator"), depth);
    const declarators = node.fields("declarator").filter((declarator) => declarator.text.match(/\w+/)?.[0] === name);
    return declarators.map((declarator) => declaredType(declaration.model, node, declarator, depth));
  });
  const meanings = new Map([...macros, ...typedefs].map((type) => [JSON.stringify(type), type]));
  return (meanings.size === 1 && [...meanings.values()][0]) || UNKNOWN;
}
