import { oncePer } from "../../../src/core/index.ts";
import { externBlockOf } from "../externs/externs.ts";
import { returnTypeOf } from "../functions/results.ts";
import { functionAt, type Signature, signaturesAmong } from "../functions/signature.ts";
import type { CythonModel } from "../model.ts";
import { starsOf } from "../names/declarations.ts";
import { visibleFiles } from "../names/modules.ts";
import { ownerOf, topScope } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { builtinType } from "../types/library.ts";
import { ACQUIRING_WORDS, clearersLike, FILLING_WORDS, RELEASING_WORDS } from "./families.ts";

/** Pairs of extern functions that only their names and types show to acquire and release. */

/** An allocator of plain memory that is named after C's: `g_malloc`, `CPLStrdup`. */
const ALLOCATOR = /^(\w+?)_?(?:[mc]alloc|strn?dup)$/i;
/** Weaker signs of an acquirer, which count only with a releaser that has the same words in its name. */
const MAKING_WORDS = /make|clone|build|parse|query|compile/i;

/** `tbx_t*` for a declaration of that type, if it is a pointer to, or a handle of, a type that the library names. */
function libraryTypeOf(holder: CythonNode | undefined): string | undefined {
  const base = (holder?.is("init_declarator") ? holder.parent : holder)?.field("type")?.children.at(-1);
  if (!base?.is("identifier") || builtinType(base.text) || /^(?:u?int\w*_t|const_char)$/.test(base.text))
    return undefined;
  const declarator = holder?.child("declarator");
  return base.text + "*".repeat(declarator ? starsOf(declarator) : 0);
}

const nameOf = (signature: Signature) => signature.name?.text ?? "";
const wordsOf = (name: string) => (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
const resultOf = ({ syntax }: Signature) => libraryTypeOf(syntax.closest("init_declarator"));

function onlyParameterOf({ syntax }: Signature): CythonNode | undefined {
  const [only, other] = syntax.field("parameters")?.children ?? [];
  return other ? undefined : only;
}

function externsNamed(model: CythonModel, words: RegExp): Signature[] {
  const lines = [...model.code.matchAll(new RegExp(words, "gi"))].flatMap(({ index }) => model.regionsAt(index));
  return [...new Set(lines)]
    .filter((line) => line.container?.role === "extern" && !ownerOf(line))
    .flatMap((line) => functionAt(line) ?? [])
    .filter((signature) => externBlockOf(signature) && words.test(nameOf(signature)));
}

const releasersIn = oncePer((model: CythonModel) => externsNamed(model, RELEASING_WORDS).filter(onlyParameterOf));
const acquirersIn = oncePer((model: CythonModel) =>
  externsNamed(model, ACQUIRING_WORDS).filter((signature) => !/get/i.test(nameOf(signature))),
);

const besides = ({ statement }: Signature, among: (model: CythonModel) => Signature[]) =>
  visibleFiles(statement.model).flatMap(among);

/** The words of a releaser's name that say nothing about the resource: `transform` in `SCIPfreeTransform`. */
function strayWords(releaser: Signature, acquirer: Signature, type = resultOf(acquirer)): number {
  const known = `${nameOf(acquirer)} ${type}`.toLowerCase();
  return wordsOf(nameOf(releaser).replace(RELEASING_WORDS, "_")).filter((word) => !known.includes(word)).length;
}

function isPair(acquirer: Signature, releaser: Signature): boolean {
  const type = resultOf(acquirer);
  return type !== undefined && type === libraryTypeOf(onlyParameterOf(releaser));
}

/** The function that releases what an extern function returns, going by names and types. */
export const namedReleaserFor = oncePer((acquirer: Signature): Signature | undefined => {
  const name = nameOf(acquirer);
  const isPlain = ACQUIRING_WORDS.test(name);
  if (!(isPlain || MAKING_WORDS.test(name)) || /get/i.test(name) || !resultOf(acquirer)) return undefined;
  const releasers = besides(acquirer, releasersIn).filter(
    (releaser) => isPair(acquirer, releaser) && (isPlain || strayWords(releaser, acquirer, "") === 0),
  );
  return releasers.sort((a, b) => strayWords(a, acquirer) - strayWords(b, acquirer))[0];
});

/** `XFreeCrtcInfo` for `XGetCrtcInfo`. A getter only lends what another function of the library can make. */
export const releaserForGetter = oncePer((getter: Signature): Signature | undefined => {
  const words = wordsOf(nameOf(getter));
  if (!words.includes("get") || !resultOf(getter)) return undefined;
  const isCounterpart = (releaser: Signature) => {
    const own = wordsOf(nameOf(releaser));
    return own.includes("free") && words.every((word) => word === "get" || own.includes(word));
  };
  const releaser = besides(getter, releasersIn).find((other) => isPair(getter, other) && isCounterpart(other));
  return releaser && !besides(getter, acquirersIn).some((maker) => isPair(maker, releaser)) ? releaser : undefined;
});

/** `ctx_destroy` for `ctx_create(Ctx** made)`: the function that releases what another puts in this parameter. */
export function releaserForFilled(filler: Signature, position: number): Signature | undefined {
  const pointer = libraryTypeOf(filler.syntax.field("parameters")?.children[position]);
  if (!FILLING_WORDS.test(nameOf(filler)) || !pointer?.endsWith("*")) return undefined;
  const handle = pointer.slice(0, -1);
  return besides(filler, releasersIn).find(
    (releaser) =>
      [handle, pointer].includes(libraryTypeOf(onlyParameterOf(releaser)) ?? "") &&
      strayWords(releaser, filler, "") === 0,
  );
}

const CONSTRUCTING_WORDS = /(?:^|_)(?:new|create|alloc|dup|clone)(?:_|\d*$)|_init$|(?:Create|New|Alloc|Clone)(?![a-z])/;

/** Whether an extern function is plainly named as making an object of a library's own type. */
export function isConstructor(signature: Signature): boolean {
  const type = resultOf(signature) ?? "PyObject";
  return (
    CONSTRUCTING_WORDS.test(nameOf(signature)) && !/^_?Py/.test(type) && returnTypeOf(signature).kind === "pointer"
  );
}

/** `g_free` for `g_malloc`. */
export function freeFor(allocator: Signature): Signature | undefined {
  const prefix = ALLOCATOR.exec(nameOf(allocator))?.[1];
  const isFree = (releaser: Signature) => new RegExp(`^${prefix}_?free$`, "i").test(nameOf(releaser));
  return prefix === undefined ? undefined : besides(allocator, releasersIn).find(isFree);
}

/** Whether an extern function destroys its argument. One that only closes or releases it may count references. */
export const isNamedReleaser = oncePer((releaser: Signature): boolean => {
  if (!/free|destroy|delete/i.test(nameOf(releaser)) || !onlyParameterOf(releaser)) return false;
  // A library's own `free` takes any block.
  if (/^\w+free$/i.test(nameOf(releaser)) && /^void\s*\*\s*\w*$/.test(onlyParameterOf(releaser)?.text ?? ""))
    return true;
  return besides(releaser, acquirersIn).some(
    (acquirer) =>
      (isPair(acquirer, releaser) && strayWords(releaser, acquirer) === 0) || freeFor(acquirer) === releaser,
  );
});

/** `fmpz_clear` for `fmpz_init_set`: the function that undoes one which sets a struct up in place. */
export const clearerFor = oncePer((initialiser: Signature): Signature | undefined => {
  const subjectOf = ({ syntax }: Signature) => libraryTypeOf(syntax.field("parameters")?.children[0]);
  const declared = clearersLike(nameOf(initialiser)).flatMap((name) =>
    topScope(initialiser.statement.model).declared(name),
  );
  const subject = declared.length > 0 ? subjectOf(initialiser) : undefined;
  return subject ? signaturesAmong(declared).find((clearer) => subjectOf(clearer) === subject) : undefined;
});
