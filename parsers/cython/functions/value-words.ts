import { mayMention } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import { namesThatMayBeDeclared } from "../names/declarations.ts";
import { moduleFiles } from "../names/modules.ts";
import type { Statement } from "../outline/statement.ts";
import { filesSeeing, type Home } from "./reach.ts";

/** A pointer declarator such as `(*name)`, or a comment that may hide one. */
const POINTER_SIGNS = /\([\s\\]*(?:__\w+\s*)?(?:\*[\s*\\]*\w*[\s\\]*[)[#]|#|\*[\s\\]*#)/;

const isInterfaceLine = (line: Statement) => line.model.kind !== "pyx" || companionDeclares(line);

function companionDeclares(line: Statement): boolean {
  const interfaces = moduleFiles(line.model).filter(({ kind }) => kind !== "pyx");
  return namesThatMayBeDeclared(line).some((name) =>
    interfaces.some(({ outline }) => outline.occurrences(name).length > 0),
  );
}

function standsBare({ outline, code }: CythonModel, word: string): boolean {
  return outline.occurrences(word).some((offset) => {
    if (code[offset + word.length] === "(") return false;
    const line = outline.codeAt(offset);
    return line?.keyword !== "from" || outline.occurrences("as", line).length > 0;
  });
}

/**
 * A shortcut: whether a line may spell a function pointer type, or declare a C function whose name also stands
 * somewhere without a `(` right after it.
 */
export function mayBeUsedAsValue(line: Statement): boolean {
  const { model, role } = line;
  if (!model.project.usesShortcuts) return true;
  if (line.container?.role === "extern" || !mayMention(model, line, /\(/)) return false;
  if (mayMention(model, line, POINTER_SIGNS) || line.keyword === "ctypedef") return true;
  if (role !== "function" && role !== "declaration") return false;
  if (line.keyword === "def" && !line.decorators.some((other) => mayMention(model, other, /cfunc|ccall/))) return false;
  if (/noexcept[\w \t]*:?$/.test(line.text)) return false;
  const home: Home = isInterfaceLine(line) ? model.project : model;
  return namesThatMayBeDeclared(line).some((name) => filesSeeing(home, name).some((file) => standsBare(file, name)));
}
