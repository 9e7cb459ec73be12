import type { Location } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { BUILT_IN_TYPES, isKeyword } from "../outline/words.ts";
import { declarationsIn, declarationsNamed, fullNameOf, namespacesOpenAt, scopeAround, scopeAt } from "./lookup.ts";
import { codeAfter, codeBefore, namesWith, spell, type WrittenName } from "./written-names.ts";

/** A use of a name. The span is the part of `name` that spells it. */
export interface Reference extends Location {
  readonly name: WrittenName;
  /** It is the subject of a using-declaration. */
  readonly isImport: boolean;
}

/** The uses in a file of the function, type, macro or namespace with this full name. Its declarations are no uses. */
export function referencesTo(model: CppModel, target: readonly string[]): Reference[] {
  const word = target.at(-1) ?? "";
  const found: Reference[] = [];
  for (const name of namesWith(model, word)) {
    const last = name.parts.findIndex(({ text }) => text === word);
    const part = name.parts[last];
    if (!part || name.isMember || isDeclared(model, name)) continue;
    const written = { ...name, parts: name.parts.slice(0, last + 1) };
    const isImported = last === 0 && found.some(({ isImport }) => isImport);
    if (!means(model, name, written, target, isImported)) continue;
    const isImport = last === name.parts.length - 1 && codeBefore(model, name.start, /\busing$/) !== undefined;
    found.push({ file: name.file, start: name.start, end: part.end, name, isImport });
  }
  return found;
}

function isDeclared(model: CppModel, name: WrittenName): boolean {
  const isItemsName = model.outline.itemsAt(name.start).some((item) => {
    if (item.name?.start !== name.parts.at(-1)?.start) return false;
    // `using a::b;` is a use of `b`.
    return item.tokens[0]?.text === "using" ? codeAfter(model, name.end, /^=/) !== undefined : item.isDeclaration;
  });
  return isItemsName || (name.parts.length === 1 && followsType(model, name.start));
}

/** As the name of a variable or parameter does. */
function followsType(model: CppModel, offset: number): boolean {
  const word = codeBefore(model, offset, /\b\w+$/)?.[0];
  const macro = model.outline.macroAt(offset);
  const isMacroLike = word !== undefined && /^[A-Z\d_]{2,}$/.test(word);
  return (
    word !== undefined &&
    (BUILT_IN_TYPES.has(word) || !(isKeyword(word) || isMacroLike)) &&
    (!macro || model.outline.code().slice(macro.body.start, offset).trim() !== "")
  );
}

function means(
  model: CppModel,
  whole: WrittenName,
  written: WrittenName,
  target: readonly string[],
  isImported: boolean,
): boolean {
  const full = fullNameOf(model, whole);
  const parts = full?.slice(0, full.length - whole.parts.length + written.parts.length);
  const missing = target.length - (parts?.length ?? 0);
  if (!parts || missing < 0 || parts.some((part, index) => part !== target[missing + index])) return false;
  if (whole.isGlobal) return missing === 0;
  const prefix = target.slice(0, missing);
  const isHidden = () => whole.parts.length === 1 && isShadowed(model, whole, prefix);
  if (missing === 0) return !isHidden();
  const scope = scopeAt(model, whole.start);
  const isInside = (outer: readonly string[]) => outer.every((part, index) => scope[index] === part);
  const isOpened = namespacesOpenAt(model, whole.start).some((opened) => {
    const tail = opened.split("::");
    return prefix.slice(-tail.length).join("::") === opened && isInside(prefix.slice(0, -tail.length));
  });
  return (isInside(prefix) || isOpened || isImported) && !isHidden();
}

/** By a local, a parameter, or a declaration in a scope nearer than `home`. */
function isShadowed(model: CppModel, name: WrittenName, home: readonly string[]): boolean {
  const word = spell(name);
  const [item] = model.outline.itemsAt(name.start);
  const before = item?.kind === "function" ? item.source.code.slice(item.start, name.start) : "";
  const locals = Array.from(before.matchAll(new RegExp(`(?:[*&>]\\s+|[*&])?\\b${word}\\b(?=\\s*[=;,){[])`, "g")));
  if (
    item &&
    locals.some(
      ({ 0: text, index }) => followsType(model, item.start + index) && (text === word || /^\S\s|^[*&]/.test(text)),
    )
  )
    return true;
  const scope = scopeAt(model, name.start);
  if (scope.length === 0) return false;
  return [...declarationsIn(model, word), ...declarationsNamed(model, word)].some((other) => {
    const around = [...scopeAround(other.model, other.item), ...(other.item.name?.parts.slice(0, -1) ?? [])];
    const isUsing = other.item.tokens[0]?.text === "using" && other.item.name?.parts.length !== 1;
    return (
      !isUsing &&
      around.length > 0 &&
      around.join() !== home.join() &&
      around.every((part, index) => scope[index] === part) &&
      around.length >= home.length
    );
  });
}
