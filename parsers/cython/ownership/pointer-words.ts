import { indexOfWord, mayMention, once, oncePer, oncePerName } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import { isAnnotated } from "../names/declarations.ts";
import { filesHolding } from "../names/modules.ts";
import { ownerOf } from "../names/scopes.ts";
import {
  calledWordsIn,
  definitionsNamed,
  interfacesOf,
  mayReturnPointer,
  pointerTypesOf,
} from "../names/vocabulary.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";
import { rootsOfCode } from "./words.ts";

/** Which lines could move a pointer, so that only those need parsing. */

const WORDS = /\w+/g;
const STARRED_NAME = /(?<=\*[\s\\&(]*(?:const[\s\\]+)?)\w+/g;
const TABLE_OF_POINTERS = /\*[\s\\]*(?:\*|\]|\[|\w+[\s\\]*\[)/;
const FUNCTION_DECLARATION = /^[^=(]*[\w"] ?\([\w)]/;
/** The pointer types of pure Python mode. */
const PYTHON_POINTER = /\bp+_|pointer/;
/** What makes a pointer without copying one or calling a function of the project. */
const POINTER_SIGNS = /(?<![\w)\]] ?)&|\*[\s\\]*>|\.[\s\\]*(?:data\b|as_)|c_str|_(?:AS_|As|DATA|BYTES)/;
/** Something whose memory a local can own, other than by `&`. */
const OWNER_WORDS =
  /code|bytes|string|copy|astype|join|format|read|dumps|pack|clone|array|zeros|ones|empty|full|arange|linspace|concat|vector|Py|["']/;
const MOVE_SIGNS = /=|return|push_back/;
const FOREIGN_ASSIGNMENT =
  /^[\w.]+(?:\[[^=]*\])? [-+*/|]?= (?:<[\w .*]+> ?)?(?:-?\d[\w.]*|NULL|None|True|False|\w+(?:\.\w+)+|[\w.]+[([].*[)\]])$/;
const LENDING_SIGNS = /[&#;]|\bif\b|data\b|as_|c_str|_(?:AS_|As|DATA|BYTES)|push_back|address|cast/;
const SUBSCRIPT = String.raw`\[(?:[^[\]]|\[[^[\]]*\])*\]`;
/** Before `=` or `.push_back`: a dot, a name and subscripts. Without a name, the target is something else. */
const TARGET = String.raw`(?:=(?!=)|\.(?=[\s\\]*push_back|[\s\\]*#))(?<=(?:(\.[\s\\]*)?\b(\w+)((?:[\s\\]*${SUBSCRIPT})*)|[)\]])[\s\\]*([=.]))`;
const targetPattern = once(() => new RegExp(TARGET, "g"));

/** The names that may be pointers, and those that may be tables of pointers. */
interface PointerNames {
  readonly pointers: Set<string>;
  readonly tables: Set<string>;
}

const typedefPattern = oncePer(
  (types: ReadonlySet<string>) =>
    new RegExp([PYTHON_POINTER.source, ...[...types].map((type) => `\\b${type}\\b`)].join("|")),
);
const namesPointerType = (model: CythonModel, text: string) => typedefPattern(pointerTypesOf(model)).test(text);

function addDeclared(line: Statement, { pointers, tables }: PointerNames, model = line.model): void {
  const { text } = line;
  const hasStar = text.includes("*");
  if (namesPointerType(model, text) || (hasStar && (text.includes("#") || TABLE_OF_POINTERS.test(text))))
    for (const word of text.match(WORDS) ?? []) tables.add(word);
  else if (hasStar) for (const word of text.match(STARRED_NAME) ?? []) pointers.add(word);
}

/** A variable that is not declared takes the type of its value. */
function addInferred(line: Statement, { pointers, tables }: PointerNames): void {
  const { text, model } = line;
  const [head, name] = /^(\w+)[\s\\]*=/.exec(text) ?? [];
  if (!head || !name) return;
  const value = text.slice(head.length);
  const copied = /^[\s\\(]*(\w+)[\s\\)]*(?:$|[+-]|if\b)/.exec(value)?.[1] ?? "";
  if (/\*[\s\\]*\*[\s\\]*>/.test(value) || tables.has(copied) || namesPointerType(model, value)) tables.add(name);
  else if (
    pointers.has(copied) ||
    POINTER_SIGNS.test(value) ||
    (value.includes("(") && calledWordsIn(value).some((callee) => mayReturnPointer(model, callee)))
  )
    pointers.add(name);
}

const declares = (line: Statement) => line.role !== "plain" || isAnnotated(line);

/** Of a function's parameters and variables. */
const localNamesOf = oncePer((owner: Statement): PointerNames => {
  const names = { pointers: new Set<string>(), tables: new Set<string>() };
  for (const line of [owner, ...owner.descendants]) {
    if (declares(line)) addDeclared(line, names);
    else addInferred(line, names);
  }
  return names;
});

const isInFunction = (line: Statement) => line.role === "function" || ownerOf(line)?.role === "function";

/** Of the globals and fields that a file can see: those on the lines that have one name. */
const sharedNamesLike = oncePerName((model: CythonModel, name: string): PointerNames => {
  const names = { pointers: new Set<string>(), tables: new Set<string>() };
  for (const file of filesHolding(interfacesOf(model), name)) {
    for (const line of sharedLinesWith(file, name)) addDeclared(line, names, model);
  }
  return names;
});

const sharedLinesWith = oncePerName((file: CythonModel, name: string): Statement[] =>
  (indexOfWord(name, file.code) < 0 ? [] : file.outline.occurrences(name))
    .flatMap((offset) => file.regionsAt(offset))
    .filter((line) => declares(line) && !isInFunction(line) && !FUNCTION_DECLARATION.test(line.text)),
);

const mayOwnObjects = oncePer(({ model, extent }: Statement) => mayMention(model, extent, OWNER_WORDS));
const mayAssignOuter = oncePer(({ model, extent }: Statement) => mayMention(model, extent, /global|nonlocal/));

function mayStorePointer({ text, model, opensBlock }: Statement, owner: Statement): boolean {
  if (opensBlock) return text.includes("push_back");
  for (const { 1: dot, 2: name, 3: subscripts, 4: sign } of text.matchAll(targetPattern())) {
    if (!name) return true;
    const isElement = subscripts !== "" || sign === ".";
    const holds = ({ pointers, tables }: PointerNames) => tables.has(name) || (!isElement && pointers.has(name));
    const mayBeOuter = dot !== undefined || isElement || mayAssignOuter(owner);
    // A plain local dies with its function, so it can dangle only if an object is replaced.
    if (!dot && (mayBeOuter || mayOwnObjects(owner))) {
      const functions = mayBeOuter ? [owner, ...owner.ancestors.filter(({ role }) => role === "function")] : [owner];
      if (functions.map(localNamesOf).some(holds)) return true;
    }
    if (mayBeOuter && holds(sharedNamesLike(model, name))) return true;
  }
  return false;
}

const mayReturnPointers = oncePer(
  ({ text, model }: Statement) =>
    PYTHON_POINTER.test(text) || calledWordsIn(text).some((name) => mayReturnPointer(model, name)),
);

/** Whether a line only assigns a constant, a field, an element or a call that cannot lead into a local's memory. */
function assignsForeignValue({ text, model }: Statement): boolean {
  const lends = (callee: string) => mayReturnPointer(model, callee) && definitionsNamed(model, callee).length > 0;
  return FOREIGN_ASSIGNMENT.test(text) && !LENDING_SIGNS.test(text) && !calledWordsIn(text).some(lends);
}

function mayMovePointer(line: Statement): boolean {
  const { text, role } = line;
  if (!MOVE_SIGNS.test(text) || assignsForeignValue(line)) return false;
  if (text.includes("c_str") || (text.includes("data") && /\)[\s\\]*\.[\s\\]*(?:data|#)/.test(text))) return true;
  // A docstring.
  if (text.startsWith('"""') && text.indexOf('"""', 3) === text.length - 3) return false;
  const returns = text.includes("return");
  const owner = role !== "plain" && returns ? line : ownerOf(line);
  if (!owner) return false;
  return (returns && mayReturnPointers(owner)) || (owner.role === "function" && mayStorePointer(line, owner));
}

/** At least the lines that return a pointer, or put one in a variable, field or table. */
export function possiblePointerMovesIn({ outline, project }: CythonModel): CythonNode[] {
  return rootsOfCode(project.usesShortcuts ? outline.statements.filter(mayMovePointer) : outline.statements);
}
