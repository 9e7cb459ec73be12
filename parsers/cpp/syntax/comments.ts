import { type Span, spanAt, spanContains } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { prototypesOf } from "../names/redeclarations.ts";
import type { Item } from "../outline/items.ts";
import { spansWithin } from "../outline/outline.ts";
import { skipSpace } from "../outline/tokens.ts";

/** A function, prototype or lambda. */
export interface Commented {
  /** Of the declaration, or of the statement that holds the lambda or the local class. */
  readonly start: number;
  /** Of the lambda or member itself. */
  readonly inner?: number;
  readonly body: Span | undefined;
  readonly item?: Item;
  /** The masked text in which it was found. */
  readonly code: string;
}

const MOST_LINES_ABOVE = 500;

/**
 * The texts that a reader would take as being about a function: above it, in its head, on the line of `offset`, first
 * in its body, on an earlier prototype and on the classes around it. Adjacent comments make one text.
 */
export function commentsOn(model: CppModel, target: Commented, offset: number): string[] {
  const { start, inner = start, body, item, code } = target;
  const headEnd = body?.start ?? item?.end ?? offset;
  const macro = model.outline.macroAt(offset);
  const own = [
    ...[start, inner, macro?.start ?? start].map((first) =>
      above(model, code, first).filter((comment) => !isForOtherCode(model, comment, offset)),
    ),
    spansWithin(model.comments(), { start: inner, end: Math.max(headEnd, model.file.lineAround(offset).end) }),
    body ? spansWithin(model.comments(), { start: body.start, end: skipSpace(code, body.start + 1) }) : [],
    body ? [] : restOfLine(model, headEnd),
  ].map((comments) => textOf(model, comments));
  return item ? [...own, ...onClassesAround(model, item), ...onPrototypes(model, item)] : own;
}

function textOf({ file }: CppModel, comments: readonly Span[]): string {
  return comments.map((comment) => file.slice(comment)).join("\n");
}

function restOfLine(model: CppModel, offset: number): Span[] {
  return spansWithin(model.comments(), { start: offset, end: model.file.lineAround(offset).end });
}

/** The comments up to the first blank line, include or other code, across conditionals and `#define`. */
function above(model: CppModel, code: string, offset: number): Span[] {
  const { file, outline } = model;
  const isBlank = ({ start, end }: Span) => code.slice(start, end).trim() === "";
  let top = file.lineAround(offset).start;
  if (!isBlank({ start: top, end: offset })) return [];
  for (let lines = 0; top > 0 && lines < MOST_LINES_ABOVE; lines++) {
    const line = file.lineAround(top - 1);
    const isInComment = spanAt(model.comments(), line.start) !== undefined;
    if (!isBlank(line) || (file.slice(line).trim() === "" && !isInComment)) break;
    if (spanAt(outline.lexical.directives, line.end - 1)?.keyword === "include") break;
    top = line.start;
  }
  return spansWithin(model.comments(), { start: top, end: offset });
}

/** After `#endif` or the `#define` of another macro, or beside the declarations of a branch that `offset` is not in. */
function isForOtherCode({ outline, file }: CppModel, comment: Span, offset: number): boolean {
  if (spanAt(outline.lexical.directives, comment.start)?.keyword === "endif") return true;
  const macro = spanAt(outline.macros(), comment.start);
  if (macro && !spanContains(macro, offset) && !file.text.startsWith(macro.name, offset)) return true;
  const branch = outline.branches.at(comment.start);
  if (!branch || spanContains(branch, offset)) return false;
  return branch.isDead || /[;{]/.test(outline.code().slice(comment.end, branch.end));
}

function onClassesAround(model: CppModel, item: Item): string[] {
  return item
    .ancestors()
    .filter(({ kind }) => kind === "class")
    .map(({ source, start, head }) =>
      textOf(model, [
        ...above(model, source.code, start),
        ...spansWithin(model.comments(), head),
        ...(source.code.slice(head.end + 1, model.file.lineAround(head.end).end).trim()
          ? []
          : restOfLine(model, head.end)),
      ]),
    );
}

function onPrototypes(model: CppModel, item: Item): string[] {
  return prototypesOf(model, item).flatMap(({ model: other, item: found }) =>
    commentsOn(other, { start: found.start, body: undefined, item: found, code: found.source.code }, found.start),
  );
}
