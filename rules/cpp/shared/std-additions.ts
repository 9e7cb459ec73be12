import {
  CLASS_KEYS,
  type CppModel,
  GAP,
  type Item,
  type NameParts,
  namesProgramType,
  scopeAround,
  scopeOf,
  templateHeadOf,
  wordSet,
} from "../../../parsers/cpp/index.ts";
import { type Span, uniqueBy } from "../../../src/core/index.ts";

/** A declaration that the standard forbids a program to make. */
export interface Addition {
  readonly item: Item;
  readonly at: Span;
  readonly name: string;
  readonly kind: "declaration" | "trait" | "specialization";
  /** "std" or "cuda::std". */
  readonly library: string;
  /** The `namespace std` that it stands in. */
  readonly block: Item | undefined;
}

/** Opening one of these adds nothing by itself. */
const STANDARD_NAMESPACES = wordSet(
  "chrono ranges views filesystem pmr numbers execution experimental tr1 literals placeholders __1 __cxx11 __ndk1",
);
const TRAIT =
  /^(?:is_(?!error_code_enum|error_condition_enum|placeholder|bind_expression|execution_policy)\w+|(?:has_(?!facet)|remove_|add_|aligned_|reference_con)\w+|(?:make_(?:un)?signed|decay|enable_if|conditional|underlying_type|invoke_result|result_of|rank|extent|alignment_of|conjunction|disjunction|negation|integral_constant|common_reference|type_identity|unwrap_reference|unwrap_ref_decay)(?:_v)?)$/;

/** Where a block of `std` opens, or a specialization names it after a class key or a type. The outline then decides. */
const OPENS_STD = new RegExp(
  [
    String.raw`namespace\b${GAP}(?:(?:\w+\b|\[\[[^\]]*\]\])${GAP})?(?:cuda${GAP}::${GAP})?std\b${GAP}[{:\w[]`,
    String.raw`(?:struct|class|union|bool|auto|int|size_t)\b${GAP}(?:(?:(?:[A-Z_]+|constexpr|const|inline)\b|\[\[[^\]]*\]\])${GAP}){0,3}(?:::${GAP})?(?:cuda${GAP}::${GAP})?std${GAP}::`,
  ].join("|"),
  "g",
);

function withDescendants(item: Item): Item[] {
  return item.kind === "class" ? [item] : [item, ...item.children.flatMap(withDescendants)];
}

export function stdAdditions(model: CppModel): Addition[] {
  const { outline, file } = model;
  const roots = new Set(
    Array.from(file.text.matchAll(OPENS_STD)).flatMap(({ 0: found, index }) => {
      const at = index + found.lastIndexOf("std");
      return outline.isCode(at) ? outline.itemsAt(at) : [];
    }),
  );
  const all = [...new Set([...roots].flatMap(withDescendants))].flatMap((item) => {
    const isInNamespace =
      item.parent === undefined || item.parent.kind === "namespace" || item.parent.kind === "linkage";
    if (!isInNamespace || item.kind === "linkage") return [];
    const scope = scopeAround(model, item);
    return [item, ...itemsOfMacroCalled(model, item, scope)].flatMap(
      (judged) => additionOf(model, judged, scope, item) ?? [],
    );
  });
  return uniqueBy(all, ({ at }) => at.start);
}

/** The declarations that a macro of this file makes when it is called inside `std`. */
function itemsOfMacroCalled({ outline }: CppModel, call: Item, scope: readonly string[]): readonly Item[] {
  if (!scope.includes("std") || call.isDeclaration) return [];
  return outline.macros().flatMap((macro) => (macro.name === call.tokens[0]?.text ? outline.itemsIn(macro) : []));
}

/** `enum { ... }` and `typedef struct { ... } T` have no name in their head. */
function keyOfUnnamedType({ tokens }: Item): NameParts | undefined {
  const key = tokens.find(({ text }) => text === "enum" || CLASS_KEYS.has(text));
  return key && { start: key.start, end: key.end, parts: [key.text], templateArguments: [], isFunction: false };
}

function additionOf(model: CppModel, item: Item, scope: readonly string[], place: Item): Addition | undefined {
  const { tokens, kind } = item;
  const name = item.name ?? keyOfUnnamedType(item);
  const path = [...scope, ...(name?.parts ?? [])];
  const depth = path[0] === "std" ? 1 : path[0] === "cuda" && path[1] === "std" ? 2 : 0;
  const isUsing = tokens[0]?.text === "using";
  const isInStd = depth > 0 && scope.length >= depth;
  if (depth === 0 || !name || (item.name && !item.isDeclaration) || (isUsing && !isInStd)) return undefined;
  // What lies in a namespace that was added is covered by that namespace's finding.
  if (!scope.slice(depth).every((inner) => STANDARD_NAMESPACES.has(inner))) return undefined;
  const block = place
    .ancestors()
    .findLast((outer) => outer.kind === "namespace" && scopeOf(model, outer).length >= depth);
  if (block?.ancestors().some((outer) => outer.kind === "namespace" && !outer.name)) return undefined;
  const found = { item, at: name, name: name.parts.at(-1) ?? "", library: path.slice(0, depth).join("::"), block };
  const own = path.findIndex((part, index) => index >= depth && !STANDARD_NAMESPACES.has(part));
  if (kind === "namespace") return own >= 0 && item.children.length > 0 ? { ...found, kind: "declaration" } : undefined;
  if (isUsing) return { ...found, kind: "declaration" };

  const template = templateHeadOf(item);
  const isInstantiation = !template && tokens.some(({ text }) => text === "template");
  const isMember = own >= 0 && own < path.length - 1;
  if (isInstantiation || isMember) return undefined;
  if (name.isFunction && template?.isFullSpecialization) return undefined;
  const list = name.templateArguments.at(-1);
  // In a block, a class with template arguments and no head has its head in a macro.
  if (!list || !(template || (isInStd && kind === "class"))) {
    // Outside a block, `struct std::tm now;` and `int std::f();` add nothing.
    return isInStd ? { ...found, kind: "declaration" } : undefined;
  }
  if (TRAIT.test(found.name)) return { ...found, kind: "trait" };
  const isForProgram = [list, ...(template?.constraints ?? [])].some((span) => namesProgramType(item, span, isInStd));
  return isForProgram ? undefined : { ...found, kind: "specialization" };
}
