// Code that nothing can run. It is found by names alone, so anything of the same name keeps it in use.

import { basename, dirname, join, sep } from "node:path";
import {
  offsetsOf,
  oncePer,
  pathsByWord,
  projectFact,
  projectFactFrom,
  relativePath,
  type SourceFile,
  spanAt,
} from "../../../src/core/index.ts";
import { headOfItem } from "../functions/execution-space.ts";
import type { CppModel } from "../model.ts";
import { type Candidate, candidatesIn } from "../names/candidates.ts";
import type { Item } from "../outline/items.ts";
import type { Macro } from "../outline/macro-definitions.ts";
import { looksLikeMacro } from "../outline/words.ts";
import { isInDebugBranch } from "../preprocessor/debug-branches.ts";
import { filesReaching, includedFile, includesOf } from "../preprocessor/includes.ts";
import { buildFact } from "./build-files.ts";
import { isBundled } from "./copied-code.ts";
import { isLeftOutOfBuild } from "./named-sources.ts";
import { ANY_SOURCE, fewModelsMentioning, isHeader, someModelMentioning } from "./project-files.ts";

/** Files in other languages that may call a function, or hand a header to a compiler. */
export const FOREIGN_FILE =
  /\.(?:py|pyx|pxd|pxi|in|j2|jinja2?|templ?|tpl|i|hip|mm?|java|scala|cs|go|rs|jl|lua|r|f|f90|cuf|ya?ml|def)$/i;
const ENTRY_POINTS = ["main", "PYBIND11_MODULE", "TORCH_LIBRARY", "NB_MODULE", "mexFunction"];
/** A smaller project may be a piece of something else. */
const FEWEST_FILES = 8;
/** Past this many files or functions, something is taken to use it. */
const MOST_FOLLOWED = 40;
const MOST_HEADERS = 200;
const PASTED_WORD = /\b\w{3,}(?=[ \t]*##)|(?<=##[ \t]*)\w{3,}/g;

/** Whether the project has programs, tests or bindings, which show what of it is used. */
const showsItsUses = projectFactFrom(
  (model: CppModel) =>
    model.project.files(ANY_SOURCE).length >= FEWEST_FILES &&
    ENTRY_POINTS.some((word) =>
      someModelMentioning(model, word, (other) => other.offsetsOf(word).some((at) => other.outline.isCode(at))),
    ),
);

const installsHeaders = buildFact(/\binstall\s*\(\s*DIRECTORY[^)]*include|\bFILE_SET\b/i);

/** A header of a library's interface, whose users are out of sight. */
function isInstalled(model: CppModel): boolean {
  const { project, file } = model;
  const path = relativePath(project.root, file.path);
  return (
    /(?:^|\/)include\/(?!.*\b(?:detail|impl|internal)\/).*\//.test(path) &&
    installsHeaders(project) &&
    !isBundled(model)
  );
}

/** The names of the headers that such a project opens may be computed. */
const compilesAtRunTime = projectFactFrom((model: CppModel) =>
  someModelMentioning(model, "nvrtcCompileProgram", Boolean),
);

function isNamedAbroad({ project }: CppModel, word: string): boolean {
  return project.filesMentioning(FOREIGN_FILE, word).length > 0;
}

/** Whether a header may be opened in a way that is not followed: from a string, a script, or another include path. */
const mayBeOpenedUnseen = oncePer((header: CppModel): boolean => {
  const { path } = header.file;
  const name = basename(path);
  const opensIt = (user: CppModel, at: number) => {
    const include = spanAt(includesOf(user), at);
    if (!include) return !spanAt(user.outline.lexical.comments, at) && !user.outline.branches.at(at)?.isDead;
    const isBeside = !include.isAngled && user.project.hasFile(join(dirname(user.file.path), include.header));
    return (
      !isBeside &&
      includedFile(user, include) !== header &&
      path.endsWith(sep + join(include.header).replace(/^(?:\.\.[\\/])+/, ""))
    );
  };
  const isOpenedBy = (user: CppModel) => offsetsOf(name, user.file.text).some((at) => opensIt(user, at));
  return someModelMentioning(header, name, isOpenedBy) || isNamedAbroad(header, name);
});

/** A source that the build leaves out, or a header that only such files include, if any do. */
export const isUnusedFile = oncePer((model: CppModel): boolean => {
  if (!isHeader(model.file)) return isLeftOutOfBuild(model);
  const headers: CppModel[] = [];
  for (const user of filesReaching(model)) {
    // A build may make sources of an `.inc` file.
    if (isHeader(user.file) && !user.file.path.endsWith(".inc")) headers.push(user);
    else if (!isLeftOutOfBuild(user)) return false;
  }
  if (headers.length > MOST_HEADERS || headers.some(isInstalled) || compilesAtRunTime(model)) return false;
  return showsItsUses(model) && !headers.some((header) => mayBeOpenedUnseen(header));
});

/** The words that the project's macros paste to others, and so may be a part of any name. */
const pastedWords = projectFact((project) => {
  const pastedIn = ({ text }: SourceFile) => (text.includes("##") && text.match(PASTED_WORD)) || [];
  return [...pathsByWord(project, ANY_SOURCE, pastedIn).keys()];
});

function isExported(model: CppModel, item: Item): boolean {
  const words = [...headOfItem(model, item).words, ...item.tokens.map(({ text }) => text)];
  const isForC = item.ancestors().some(({ kind }) => kind === "linkage") || item.tokens[0]?.text === "extern";
  return (
    isForC ||
    isInstalled(model) ||
    words.some((word) => /^(?:visibility|dllexport|__attribute__)$|EXPORT|_API$/.test(word))
  );
}

/** Whether a class of this name is not exported and has no base, which could call its methods. */
function isPlainClass(model: CppModel, name: string): boolean {
  const users = fewModelsMentioning(model, name, MOST_FOLLOWED);
  if (!users) return false;
  const classes = users.flatMap((user) => candidatesIn(user, name)).filter(({ item }) => item.kind === "class");
  const isOpen = ({ model: home, item }: Candidate) =>
    item.tokens.some(({ text }) => text === ":") || isExported(home, item);
  return classes.length > 0 && !classes.some(isOpen);
}

/** The name of a function or macro that runs only where that name is written. */
function callingNameOf(model: CppModel, origin: Item | Macro): string | undefined {
  if (!("kind" in origin)) return origin.name;
  const { kind, name, parent } = origin;
  const own = name?.parts.at(-1) ?? "";
  const owner = parent?.kind === "class" ? parent.name?.parts.at(-1) : name?.parts.at(-2);
  if (kind !== "function" || !origin.isDeclaration || !/^\w+$/.test(own) || own === owner) return undefined;
  if (ENTRY_POINTS.includes(own) || /^(?:Java|JNI|PyInit|luaopen)_|[Mm]ain$|_$/.test(own) || looksLikeMacro(own))
    return undefined;
  return owner === undefined || isPlainClass(model, owner) ? own : undefined;
}

type Place = readonly [CppModel, Item | Macro];

/** The functions and macros that write a name. Nothing if it is exported, or may be looked up at run time. */
function usersOfName(model: CppModel, name: string): Place[] | undefined {
  const files = fewModelsMentioning(model, name, MOST_FOLLOWED);
  if (!files) return undefined;
  const users: Place[] = [];
  for (const file of files) {
    const { outline } = file;
    for (const at of file.offsetsOf(name)) {
      const literal = spanAt(outline.lexical.literals, at);
      if (literal && file.file.slice(literal) === `"${name}"`) return undefined;
      if (!outline.isCode(at) || isInDebugBranch(file, at)) continue;
      const macro = outline.macroAt(at);
      for (const origin of macro ? [macro] : outline.itemsAt(at)) {
        const isDeclared = "kind" in origin && origin.isDeclaration && origin.name?.parts.at(-1) === name;
        if (!isDeclared) users.push([file, origin]);
        else if (isExported(file, origin)) return undefined;
      }
    }
  }
  return users;
}

const isUnusedOrigin = oncePer((model: CppModel) =>
  oncePer((start: Item | Macro): boolean => {
    const names = new Set<string>();
    const pending: Place[] = [[model, start]];
    for (const [file, origin] of pending) {
      const name = callingNameOf(file, origin);
      if (name !== undefined && names.has(name)) continue;
      if (file !== model && isUnusedFile(file)) continue;
      const users = name !== undefined && names.size < MOST_FOLLOWED ? usersOfName(file, name) : undefined;
      if (name === undefined || !users) return false;
      names.add(name);
      pending.push(...users);
    }
    const mayBePasted = (name: string) =>
      pastedWords(model.project).some(
        (word) => word.length >= Math.min(6, name.length / 2) && (name.startsWith(word) || name.endsWith(word)),
      );
    return showsItsUses(model) && ![...names].some((name) => mayBePasted(name) || isNamedAbroad(model, name));
  }),
);

/** Whether an offset lies in a function or macro that no chain of names leads to from anything that runs. */
export function isInUnusedFunction(model: CppModel, offset: number): boolean {
  const macro = model.outline.macroAt(offset);
  const origins = macro ? [macro] : model.outline.itemsAt(offset);
  return origins.length > 0 && origins.every(isUnusedOrigin(model));
}
