import { indexOfWord, mayMention, oncePerName } from "../../../src/core/index.ts";
import { filesSeeing } from "../functions/reach.ts";
import type { CythonModel } from "../model.ts";
import { audienceOf } from "../names/copies.ts";
import { namesThatMayBeDeclared } from "../names/declarations.ts";
import { filesHolding, moduleFiles } from "../names/modules.ts";
import { ownerOf } from "../names/scopes.ts";
import type { Statement } from "../outline/statement.ts";
import { mayBeValue } from "./callers.ts";

/** A pointer declarator such as `(*name)`, or a comment that may hide one. */
const POINTER_SIGNS = /\([\s\\]*(?:__\w+\s*)?(?:\*[\s*\\]*\w*[\s\\]*[)[#]|#|\*[\s\\]*#)/;

/** One function type, which is `noexcept`. */
const NOEXCEPT_TYPEDEF = /^ctypedef [^(]*(?:\(\*\w+\) ?)?\([^()]*\)[\w \t]*noexcept[\w \t]*$/;

function mayBeExported(model: CythonModel, name: string): boolean {
  const declares = ({ kind, outline }: CythonModel) => kind !== "pyx" && outline.occurrences(name).length > 0;
  return model.kind !== "pyx" || filesHolding(moduleFiles(model), name).some(declares);
}

/** At least the names of the functions that a line declares. */
function functionNamesIn(line: Statement): string[] {
  const called: readonly string[] = line.text.match(/\w+(?=[\s\\]*[(")])/g) ?? [];
  return namesThatMayBeDeclared(line).filter((name) => called.includes(name));
}

/** This search of the text spares the outline of a file that only calls the word. */
function standsUncalled(code: string, word: string): boolean {
  let at = indexOfWord(word, code);
  while (at >= 0 && code[at + word.length] === "(") at = indexOfWord(word, code, at + word.length);
  return at >= 0;
}

const standsBare = oncePerName(
  (file: CythonModel, word: string) =>
    standsUncalled(file.code, word) && file.outline.occurrences(word).some((offset) => mayBeValue(file, word, offset)),
);

/**
 * A shortcut: whether a line may spell a function pointer type, or declare a C function whose name also stands
 * somewhere without a `(` right after it.
 */
export function mayBeUsedAsValue(line: Statement): boolean {
  const { model, role } = line;
  if (!model.project.usesShortcuts) return true;
  const { text } = line;
  if (!text.includes("(") || (role === "plain" && !text.includes("<"))) return false;
  if (line.ancestors.some((block) => block.role === "extern")) return false;
  if (line.keyword === "ctypedef") return !NOEXCEPT_TYPEDEF.test(text);
  if (POINTER_SIGNS.test(text)) return true;
  if (role !== "function" && (role !== "declaration" || ownerOf(line)?.role === "function")) return false;
  if (line.keyword === "def" && !line.decorators.some((other) => mayMention(model, other, /cfunc|ccall/))) return false;
  // It plainly returns an object, or is `noexcept`.
  if (/^cp?def (?:inline )?(?:(?:object|list|dict|tuple|str|bytes) +)?\w+\(|noexcept[\w \t]*:?$/.test(text))
    return false;
  const isMethod =
    ownerOf(line)?.role === "class" && !line.decorators.some((other) => mayMention(model, other, /staticmethod/));
  return functionNamesIn(line).some((name) =>
    filesSeeing(!isMethod && mayBeExported(model, name) ? audienceOf(model) : model, name, "likely").some((file) =>
      standsBare(file, name),
    ),
  );
}
