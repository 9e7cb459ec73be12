import { basename } from "node:path";
import { offsetsOf, oncePer, oncePerName, type Span } from "../../../src/core/index.ts";
import { isHeader, modelsMentioning, sourcesMentioning } from "../build/project-files.ts";
import { headOfItem, runsOnDevice } from "../functions/execution-space.ts";
import type { CppModel } from "../model.ts";
import { candidatesIn, candidatesIncluded } from "../names/candidates.ts";
import type { Item } from "../outline/items.ts";
import type { Macro } from "../outline/macro-definitions.ts";
import { isKeyword } from "../outline/words.ts";
import { includesOf, pathsReached } from "../preprocessor/includes.ts";
import { GUARD_WORD } from "../streams/device-guards.ts";
import { MOST_FILES } from "./callers.ts";

/** A declaration outside any function, or a macro. */
interface Piece {
  readonly model: CppModel;
  readonly origin: Item | Macro;
}

/** Past this many, following the names costs more than it spares. */
const MOST_PIECES = 3000;
/** Directives, raw strings and these words change what other lines mean, or what holds for the whole project. */
const FAR_REACHING = /^\s*#|\\$|R"|\b(?:namespace|using|friend|typedef|enum|jitify)\b/m;
/** Rules count these over the whole project, to learn how it treats devices and streams, who owns it and what it runs. */
const HABIT_WORD =
  /[Cc]opyright|\bmain\b|_MODULE\b|TORCH_LIBRARY|mexFunction|nvrtcCompileProgram|cudaStreamCreate|cudaStreamNonBlocking|Tensor|getCurrentCUDAStream/;
/** The first use of one in a project shows what the project is built with. */
const PLATFORM_WORD = /\b(?:__\w+__|(?:cuda|hip)[A-Z]\w*)/g;

/**
 * The files whose findings can depend on these lines of a file. Nothing if that may be any file.
 *
 * What a declaration is and does flows up to the code that names it, and on to the code that names that. What all of
 * those pass flows down to the kernels and launchers that they name, and on. Both are followed by words, without parsing.
 */
export function filesAffectedBy(model: CppModel, stretches: readonly Span[]): string[] | undefined {
  if (stretches.some((stretch) => reachesFar(model, stretch))) return undefined;
  const changed = stretches.flatMap((stretch) => piecesIn(model, stretch));
  // What a header holds also decides how the files that include it are read.
  if (changed.length > 0 && (isHeader(model.file) || isIncluded(model))) return undefined;
  const above = closure(changed, usersOf);
  const below = above && closure(above, functionsNamedIn);
  const commented = stretches.flatMap((stretch) => filesNamingItemNear(model, stretch));
  return below && [model.file.path, ...commented, ...below.map((piece) => piece.model.file.path)];
}

function reachesFar(model: CppModel, stretch: Span): boolean {
  const text = model.file.slice(stretch);
  const isOpen = (opener: string, closer: string) => offsetsOf(opener, text).length !== offsetsOf(closer, text).length;
  const isFirstUse = (word: string) => sourcesMentioning(model, word).every((path) => path === model.file.path);
  const platformWords = text.match(PLATFORM_WORD) ?? [];
  const isTorchLaunch = text.includes("<<<") && model.offsetsOf("Tensor").length > 0;
  if (HABIT_WORD.test(text) || GUARD_WORD.test(text) || isTorchLaunch) return true;
  return FAR_REACHING.test(text) || isOpen("{", "}") || isOpen("/*", "*/") || platformWords.some(isFirstUse);
}

function closure(start: readonly Piece[], next: (piece: Piece) => readonly Piece[] | undefined): Piece[] | undefined {
  const reached = new Set(start);
  for (const piece of reached) {
    const others = next(piece);
    if (!others || reached.size > MOST_PIECES) return undefined;
    for (const other of others) reached.add(other);
  }
  return [...reached];
}

const pieceIn = oncePer((model: CppModel) => oncePer((origin: Item | Macro): Piece => ({ model, origin })));

function piecesAt(model: CppModel, offset: number): Piece[] {
  const { outline } = model;
  if (!outline.isCode(offset)) return [];
  const macro = outline.macroAt(offset);
  const origins = macro ? [macro] : outline.itemsAt(offset).filter(({ kind }) => !/namespace|linkage/.test(kind));
  return origins.map(pieceIn(model));
}

function piecesIn(model: CppModel, stretch: Span): Piece[] {
  const tokens = [...model.file.slice(stretch).matchAll(/\w+|\S/g)];
  return tokens.flatMap(({ index }) => piecesAt(model, stretch.start + index));
}

/** A comment on one declaration of a function speaks for its others too. */
function filesNamingItemNear(model: CppModel, stretch: Span): readonly string[] {
  const [around] = model.outline.itemsAt(stretch.start);
  const isInBody = around?.kind === "function" && stretch.start > around.head.end;
  if (isInBody && !model.comments().some(({ start, end }) => start <= stretch.end && end > stretch.start)) return [];
  const item = isInBody ? around : model.outline.allItems().find(({ head }) => head.end >= stretch.start);
  const name = item?.name?.isFunction || item?.kind === "function" ? nameOf(item) : undefined;
  return name ? sourcesMentioning(model, name) : [];
}

/** An operator or a destructor is used without its name, but not without that of its class. */
function nameOf(item: Item): string | undefined {
  const own = item.name?.parts.findLast((part) => /^\w+$/.test(part));
  return own ?? (item.parent?.kind === "class" ? nameOf(item.parent) : undefined);
}

const modelsAt = (model: CppModel, paths: readonly string[]) => paths.flatMap((path) => model.other(path) ?? []);

function usersOf({ model, origin }: Piece): Piece[] | undefined {
  const isItem = "kind" in origin;
  // Nothing can name the body of a test, which a macro declares.
  if (isItem && origin.kind === "function" && !origin.isDeclaration) return [];
  const name = isItem ? nameOf(origin) : origin.name;
  if (name === undefined) return undefined;
  if (name === "main") return [];
  const users = isItem ? filesSeeing(model, origin, name) : modelsMentioning(model, name);
  return users.flatMap((user) => user.offsetsOf(name).flatMap((at) => piecesAt(user, at)));
}

/** The files in which a name can mean this item: those that reach a declaration in its scope, or that include nothing. */
function filesSeeing(model: CppModel, item: Item, name: string): CppModel[] {
  if (isPrivate(model, item)) return [model];
  const users = modelsMentioning(model, name);
  const scope = candidatesIn(model, name)
    .find((own) => own.item === item)
    ?.scope.join();
  if (scope === undefined) return users;
  const declarations =
    users.length > MOST_FILES ? candidatesIncluded(model, name) : users.flatMap((user) => candidatesIn(user, name));
  const homes = [model, ...declarations.flatMap((other) => (other.scope.join() === scope ? other.model : []))];
  const reaches = (user: CppModel) => homes.some(({ file }) => pathsReached(user).has(file.path));
  return users.filter((user) => includesOf(user).length === 0 || reaches(user));
}

function isPrivate(model: CppModel, item: Item): boolean {
  const isUnnamed = item.ancestors().some((scope) => scope.kind === "namespace" && !scope.name);
  return isUnnamed && !isHeader(model.file) && !isIncluded(model);
}

function isIncluded(model: CppModel): boolean {
  const name = basename(model.file.path);
  return ['"', ">"].some((closer) => sourcesMentioning(model, name + closer).some((path) => path !== model.file.path));
}

/** The functions that a piece names, and in which a finding can appear or vanish with what they are given. */
function functionsNamedIn({ model, origin }: Piece): Piece[] {
  const words = [...new Set(model.outline.maskedBody(origin).match(/\b[A-Za-z_]\w*(?=\s*[(<,;)])/g))];
  return words.filter((word) => !isKeyword(word)).flatMap((word) => dependentsNamed(model, word));
}

const dependentsNamed = oncePerName((model: CppModel, word: string): Piece[] => {
  const paths = sourcesMentioning(model, word);
  // `callersOf` looks for the calls of a common name only in the function's own file.
  const homes = paths.length > MOST_FILES ? [model] : modelsAt(model, paths);
  return homes
    .flatMap((home) => candidatesIn(home, word))
    .filter(({ model: home, item }) => item.kind === "function" && dependsOnCallers(home, item))
    .map(({ model: home, item }) => pieceIn(home)(item));
});

const DEPENDENT_WORD = /<\s*<\s*<|\b(?:threadIdx|blockIdx|gridDim|__shared__|__syncthreads|Tensor)\b/;

/** In other host code, callers decide only how severe a finding is. */
function dependsOnCallers(model: CppModel, item: Item): boolean {
  return runsOnDevice(headOfItem(model, item).space) || DEPENDENT_WORD.test(model.file.slice(item));
}
