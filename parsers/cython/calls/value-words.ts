import { mayMention } from "../../../src/core/index.ts";
import { filesSeeing, type Home } from "../functions/reach.ts";
import type { CythonModel } from "../model.ts";
import { namesThatMayBeDeclared } from "../names/declarations.ts";
import { filesHolding, moduleFiles } from "../names/modules.ts";
import type { Statement } from "../outline/statement.ts";
import { mayBeValue } from "./callers.ts";

/** A pointer declarator such as `(*name)`, or a comment that may hide one. */
const POINTER_SIGNS = /\([\s\\]*(?:__\w+\s*)?(?:\*[\s*\\]*\w*[\s\\]*[)[#]|#|\*[\s\\]*#)/;

const isInterfaceLine = (line: Statement) => line.model.kind !== "pyx" || companionDeclares(line);

function companionDeclares(line: Statement): boolean {
  return namesThatMayBeDeclared(line).some((name) =>
    filesHolding(moduleFiles(line.model), name).some(
      ({ kind, outline }) => kind !== "pyx" && outline.occurrences(name).length > 0,
    ),
  );
}

const standsBare = (file: CythonModel, word: string) =>
  file.outline.occurrences(word).some((offset) => mayBeValue(file, word, offset));

/**
 * A shortcut: whether a line may spell a function pointer type, or declare a C function whose name also stands
 * somewhere without a `(` right after it.
 */
export function mayBeUsedAsValue(line: Statement): boolean {
  const { model, role } = line;
  if (!model.project.usesShortcuts) return true;
  if (!mayMention(model, line, /\(/) || line.ancestors.some((block) => block.role === "extern")) return false;
  if (mayMention(model, line, POINTER_SIGNS) || line.keyword === "ctypedef") return true;
  if (role !== "function" && role !== "declaration") return false;
  if (line.keyword === "def" && !line.decorators.some((other) => mayMention(model, other, /cfunc|ccall/))) return false;
  // It plainly returns an object, or is `noexcept`.
  if (/^cp?def (?:inline )?(?:(?:object|list|dict|tuple|str|bytes) +)?\w+\(|noexcept[\w \t]*:?$/.test(line.text))
    return false;
  const home: Home = isInterfaceLine(line) ? model.project : model;
  return namesThatMayBeDeclared(line).some((name) => filesSeeing(home, name).some((file) => standsBare(file, name)));
}
