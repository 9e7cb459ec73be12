import { type CythonNode, type Statement, statementOf } from "../../../parsers/cython/index.ts";
import { type Edit, remove, replace } from "../../../src/core/index.ts";

/**
 * Edits that take something out of a block or a list. The removals of two of its members overlap, so the fixer never
 * makes them in one pass, and a block or list is never left empty.
 */

function removeLine(line: Statement): Edit {
  const { file, parent, previous, next, start } = line;
  const end = file.lineAround(line.last.end).end;
  if (previous || !parent) return remove(file.at(start, end));
  if (!next) return parent.role === "block" ? removeLine(parent) : replace(line, "pass");
  return replace(file.at(start, next.start), file.slice({ start: end, end: next.start }).trimStart());
}

/** A simple statement, which may share its line with others. */
export function removeStatement(node: CythonNode): Edit {
  const isAlone = node.parent === node.root && node.root.children.length === 1;
  return isAlone ? removeLine(statementOf(node)) : replace(node, "pass");
}

/** One of several items with commas between them. A comment stays, unless it is on the item's own line. */
export function removeItem(item: CythonNode, items: readonly CythonNode[]): Edit {
  const { file, start, end } = item;
  const place = items.indexOf(item);
  const [before, after] = [items[place - 1], items[place + 1]];
  const hasOwnLine = file.textBefore(start).trim() === "";
  if (!after) {
    const gap = file.slice({ start: before?.end ?? start, end: start });
    const comma = /^\s*,/.exec(file.text.slice(end, file.lineAround(end).end))?.[0] ?? "";
    return gap.includes("#")
      ? replace(file.at(start - gap.length, end + comma.length), gap)
      : replace(file.at(start - gap.length, end), "");
  }
  const gap = file.slice({ start: end, end: after.start });
  const comments = gap.replace(/^\s*,/, "").replace(hasOwnLine ? /^.*\n\s*/ : /^[\s\\]*$/, "");
  // In `int* a, b` the star belongs to the first item.
  const space = /\w/.test(file.text[start - 1] ?? "") ? " " : "";
  return replace(file.at(start, after.start), space + comments);
}

/** An item, or its whole statement if it is the only one. */
export function removeFrom(statement: CythonNode, item: CythonNode, items: readonly CythonNode[]): Edit {
  return items.length > 1 ? removeItem(item, items) : removeStatement(statement);
}
