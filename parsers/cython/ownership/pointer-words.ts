import { mayMention, oncePer } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import { filesHolding } from "../names/modules.ts";
import { ownerOf } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";
import { calledWordsIn, interfacesOf, mayReturnPointer, pointerTypesOf, rootsOfCode } from "./words.ts";

/** Which lines could move a pointer, so that only those need parsing. */

const WORDS = /\w+/g;
const SUBSCRIPTS = /\[(?:[^[\]]|\[[^[\]]*\])*\]/g;
const TABLE_OF_POINTERS = /\*[\s\\]*(?:\*|\]|\[|\w+[\s\\]*\[)/;
/** Something whose memory a local can own, other than by `&`. */
const OWNER_WORDS =
  /code|bytes|string|copy|astype|join|format|read|dumps|pack|clone|array|zeros|ones|empty|full|arange|linspace|concat|vector|Py|["']/;

/** The words of the declarations in a file that have a pointer, and of those that have a table of pointers. */
const declaredWordsOf = oncePer((model: CythonModel) => {
  const types = new RegExp(
    [...pointerTypesOf(model)].map((type) => (type === "*" ? "\\*" : `\\b${type}\\b`)).join("|"),
  );
  const [pointers, tables] = [new Set<string>(), new Set<string>()];
  for (const { role, text } of types.test(model.code) ? model.outline.statements : []) {
    if (role === "plain" ? !/\*[\s\\]*>/.test(text) : !types.test(text)) continue;
    const isTable = TABLE_OF_POINTERS.test(text) || !text.includes("*");
    for (const word of text.match(WORDS) ?? []) (isTable ? tables : pointers).add(word);
  }
  return { pointers, tables };
});

const mayOwnObjects = oncePer(({ model, extent }: Statement) => mayMention(model, extent, OWNER_WORDS));

function mayStorePointer(line: Statement, owner: Statement): boolean {
  const { text, model } = line;
  const head = text.slice(0, Math.max(0, text.lastIndexOf("="), text.indexOf("push_back")));
  // A plain local dies with its function, so it can dangle only if an object is replaced.
  if (!head || (!/[.[]/.test(head) && !mayOwnObjects(owner) && !mayMention(model, owner.extent, /global|nonlocal/)))
    return false;
  const isElement = /\][\s\\]*$/.test(head);
  const words = head.replace(SUBSCRIPTS, " ").match(WORDS) ?? [];
  const named = line.role === "plain" && !/[=,;#]/.test(head.replace(SUBSCRIPTS, "")) ? words.slice(-1) : words;
  return named.some((word) =>
    filesHolding(interfacesOf(model), word)
      .map(declaredWordsOf)
      .some(({ pointers, tables }) => tables.has(word) || (!isElement && pointers.has(word))),
  );
}

function mayMovePointer(line: Statement): boolean {
  const { text, role, model } = line;
  if (text.includes("c_str") || (text.includes("data") && /\)[\s\\]*\./.test(text))) return true;
  const owner = role === "plain" || !text.includes("return") ? ownerOf(line) : line;
  if (!owner || !text.includes("return")) return owner?.role === "function" && mayStorePointer(line, owner);
  return /\bp+_|pointer/.test(owner.text) || calledWordsIn(owner.text).some((name) => mayReturnPointer(model, name));
}

/** At least the lines that return a pointer, or put one in a variable, field or table. */
export function possiblePointerMovesIn({ outline, project }: CythonModel): CythonNode[] {
  return rootsOfCode(project.usesShortcuts ? outline.statements.filter(mayMovePointer) : outline.statements);
}
