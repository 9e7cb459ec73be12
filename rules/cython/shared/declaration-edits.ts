import {
  alternativesOf,
  type CType,
  type CythonModel,
  type CythonNode,
  externalPathIn,
  homeOf,
  importLinesIn,
  importsBy,
  isFreeName,
  isStringLine,
  type Statement,
  statementOf,
  type Variable,
} from "../../../parsers/cython/index.ts";
import { type Edit, insertAfter, insertLineAbove, replace, spanContains } from "../../../src/core/index.ts";

/** The edits that declare a variable or cimport a name. */

function insertBelow({ file, end }: Statement, line: string): Edit {
  return { ...insertAfter(file.lineAround(end), `\n${line}`), sortKey: line };
}

/** How to write the type of a number in the declaration of this variable. */
function spellingFor(variable: Variable, type: CType): string {
  const [real] = alternativesOf(type);
  if (real?.kind !== "float") return "Py_ssize_t";
  const { namedAt, dtype } = real;
  // A name from elsewhere may not be in scope, and a fused type is known only in the functions that take it.
  const isUsable = namedAt?.model === variable.at.model && spanContains(homeOf(variable).extent, namedAt.start);
  if (!namedAt || !isUsable) return dtype === "longdouble" ? "long double" : "double";
  const names = namedAt.children.filter((part) => part.is("identifier"));
  return names.map((name) => name.file.slice(name)).join(".");
}

/** Splits a `cdef` line that has no type, keeping the order of its initial values. */
function typeBareDeclarator(declarator: CythonNode, spelling: string): Edit {
  const { file, parent } = declarator;
  const all = parent?.children.filter((child) => child.is("init_declarator")) ?? [];
  const [first = declarator] = all;
  const line = statementOf(declarator);
  const place = all.indexOf(declarator);
  const listed = (items: CythonNode[]) => items.map((item) => file.slice(item)).join(", ");
  const parts = [listed(all.slice(0, place)), `${spelling} ${file.slice(declarator)}`, listed(all.slice(place + 1))];
  const opening = `\n${file.indentAt(line.start)}${file.slice({ start: line.start, end: first.start })}`;
  return replace(file.at(first.start, (all.at(-1) ?? first).end), parts.filter(Boolean).join(opening));
}

/** Gives a C type to a local that holds numbers, below the declarations with which its function starts. */
export function declareNumber(variable: Variable, type: CType): { spelling: string; edits: Edit[] } | undefined {
  const spelling = spellingFor(variable, type);
  if (variable.syntax) return { spelling, edits: [typeBareDeclarator(variable.syntax, spelling)] };
  const { owner, statements, model } = homeOf(variable);
  const [first] = statements;
  if (!owner || !first) return undefined;
  let above = isStringLine(first) ? first : undefined;
  for (let line: Statement | undefined = above ? first.next : first; line; line = line.next) {
    const isConditional = model.placeholdersIn({ start: owner.end, end: line.last.end }).length > 0;
    if (line.keyword !== "cdef" || isConditional || model.outline.occurrences(variable.name, line.extent).length > 0)
      break;
    above = line;
  }
  const text = `${model.file.indentAt(first.start)}cdef ${spelling} ${variable.name}`;
  return { spelling, edits: [insertBelow(above?.last ?? owner, text)] };
}

/** Makes `name` mean `module.name` at a node. Nothing if the name is taken. */
export function cimportName(at: CythonNode, module: string, name: string): Edit[] | undefined {
  if (externalPathIn(at, name) === `${module}.${name}`) return [];
  const edit = isFreeName(at, name) ? addCimport(at.model, module, name, at.start) : undefined;
  return edit && [edit];
}

function addCimport(model: CythonModel, module: string, name: string, before: number): Edit | undefined {
  const lines = importLinesIn(model).filter(({ parent, end }) => !parent && end <= before);
  const sibling = lines
    .flatMap(importsBy)
    .findLast(({ path, isCimport }) => isCimport && path.replace(/\.\w+$/, "") === module);
  if (sibling) return { ...insertAfter(sibling.at, `, ${name}`), sortKey: name };
  const text = `from ${module} cimport ${name}`;
  const last = lines.findLast((line) => importsBy(line).some(({ isCimport }) => isCimport)) ?? lines.at(-1);
  if (last) return insertBelow(last, text);
  const first = model.regions().find((line) => !isStringLine(line));
  return first && { ...insertLineAbove(first, text), sortKey: text };
}
