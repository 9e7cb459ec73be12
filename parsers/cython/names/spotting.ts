import type { Statement } from "../outline/statement.ts";
import { isAnnotated } from "./declarations.ts";

/** Shortcuts that tell from a line's text where a name cannot be assigned, so that the line need not be parsed. */

const AFTER_TARGET = /(?:\s|\\\n|#.*\n)*(?:[-+*/%&|^<>@:]*=(?!=)|in\b|from\b|([,)\]]))/y;
const LONGEST_SEARCH = 500;
/** A name after a type, in a function's line with no comment or string before it. */
const PLAIN_PARAMETER = /[\w\]*&] +\*?(\w+)(?=[,)=])(?<![#"'].*)/g;
const KEYWORDS = new Set("cdef for in if not is and or with except".split(" "));
const WHOLE_NAME = /(?<![\w.\x80-\uffff])[A-Za-z_\x80-\uffff][\w\x80-\uffff]*(?![\w.([\x80-\uffff])/g;

/** At least the names that a line assigns to, without parsing. */
export function namesThatMayBeAssigned({ text, keyword, model, role }: Statement): readonly string[] {
  if (role === "declaration" && !/:=|\).*:/s.test(text) && model.project.usesShortcuts) return [];
  if (!model.project.usesShortcuts) return text.match(/[\w\x80-\uffff]+/g) ?? [];
  const isBinder = /^(?:for|async)$/.test(keyword) || /\bas\b/.test(text);
  const names = (isBinder ? text : text.slice(0, text.lastIndexOf("=") + 1)).match(WHOLE_NAME) ?? [];
  return names.filter((name) => !KEYWORDS.has(name));
}

/** Whether the code before a name leaves a call or subscript open, so that only `:=` can assign to the name. */
function isArgumentAfter(before: string): boolean {
  if (before.length > LONGEST_SEARCH || /["'#]|\b(?:for|as)[([]|\sfor\b/.test(before)) return false;
  for (let at = before.length - 1, depth = 0; at > 0; at--) {
    if (")]".includes(before.charAt(at))) depth++;
    else if ("([".includes(before.charAt(at)) && depth-- === 0) return /[\w)\]]/.test(before.charAt(at - 1));
  }
  return false;
}

/** Whether the name at `offset` in a line may be a target. */
export function mayAssignAt(line: Statement, offset: number, name: string): boolean {
  const { model, keyword, start, end } = line;
  const { code } = model;
  if (!model.project.usesShortcuts) return true;
  if (code[offset - 1] === ".") return false;
  AFTER_TARGET.lastIndex = offset + name.length;
  const after = AFTER_TARGET.exec(code);
  if (after && !after[0].endsWith(":=") && isArgumentAfter(code.slice(start, offset))) return false;
  if (keyword === "with" || keyword === "except" || (after && !after[1])) return true;
  if (offset === start && isAnnotated(line)) return true;
  return after !== null && (keyword === "for" || /[^=!<>]=(?!=)/.test(code.slice(offset, end)));
}

/** Whether the name at `offset` is surely read: it is no target, member, text of a string or name of a closure's own. */
export function isPlainReadAt(line: Statement, offset: number, name: string): boolean {
  const before = line.model.code.slice(line.start + 1, offset);
  return !/\.\s*$|["'#\\]|\b(?:for|lambda)\b/.test(before) && !mayAssignAt(line, offset, name);
}

/** Some of the parameters on a function's line. */
export function plainParametersOf({ model, opensBlock, text }: Statement): string[] {
  return model.project.usesShortcuts && opensBlock
    ? [...text.matchAll(PLAIN_PARAMETER)].map(([, name = ""]) => name)
    : [];
}
