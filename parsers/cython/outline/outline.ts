import { once, type Span, spanAt, type Unread, WordPlaces } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import { type Lines, scanLines } from "./lines.ts";
import { Statement } from "./statement.ts";

/** For each keyword that continues a compound statement, those that it may follow. */
const FOLLOWS = new Map([
  ["elif", ["if", "elif"]],
  ["else", ["if", "elif", "for", "while", "try", "except", "async"]],
  ["except", ["try", "except"]],
  ["finally", ["try", "except", "else"]],
]);

const isBeyondAscii = (text: string, at: number) => at >= 0 && at < text.length && text.charCodeAt(at) > 127;

/** A file's logical lines, nested by indentation, without parsing any. */
export class Outline {
  /** Every statement at any depth, in order. */
  readonly statements: Statement[] = [];
  readonly comments: readonly Span[];
  private readonly scanned: Lines;
  private readonly words: WordPlaces;

  constructor(private readonly model: CythonModel) {
    this.scanned = scanLines(model.code);
    this.comments = this.scanned.comments;
    this.words = new WordPlaces(model.code);
    const { text } = model.file;
    let parent: Statement | undefined;
    for (const { start, end } of this.scanned.lines) {
      let lineStart = start;
      // A form feed sets the indentation back to nothing.
      while (lineStart > 0 && text[lineStart - 1] !== "\n" && text[lineStart - 1] !== "\f") lineStart--;
      // A control placeholder before the code is no indentation.
      const indent = model.isTemplate ? text.slice(lineStart, start + 1).search(/[^ \t]/) : start - lineStart;
      const last = this.statements[this.statements.length - 1];
      let previous: Statement | undefined;
      for (parent = last; last && parent && parent.indent >= indent; parent = parent.parent) {
        parent.last = last;
        previous = parent;
      }
      const statement = new Statement(model, start, end, indent, this.statements.length, parent);
      statement.previous = previous;
      if (previous) previous.next = statement;
      this.statements.push(statement);
    }
    const last = this.statements.at(-1);
    for (; last && parent; parent = parent.parent) parent.last = last;
  }

  /** The statement that has code at `offset`. */
  codeAt(offset: number): Statement | undefined {
    const statement = spanAt(this.statements, offset);
    return statement && !spanAt(this.scanned.strings, offset) && !spanAt(this.comments, offset) ? statement : undefined;
  }

  /** The offsets at which a word stands in code. */
  occurrences(word: string, within?: Span): number[] {
    const { code } = this.model;
    return this.words
      .of(word, within)
      .filter((at) => !isBeyondAscii(code, at - 1) && !isBeyondAscii(code, at + word.length) && this.codeAt(at));
  }

  /** What is wrong outside any one line. Lines may then be missing, or in the wrong block. */
  readonly faults = once(() => this.findFaults());

  private findFaults(): Unread[] {
    const faults = [...this.scanned.faults];
    // A template's branches need not nest, and after a lost line nothing does.
    if (faults.length > 0 || this.model.isTemplate) return faults;
    for (const statement of this.statements) {
      const fault = this.nestingFault(statement);
      if (fault) faults.push({ start: statement.start, end: statement.end, reason: `syntax error: ${fault}` });
    }
    return faults;
  }

  private nestingFault(statement: Statement): string | undefined {
    const { previous, parent, next, opensBlock } = statement;
    if (opensBlock && statement.last === statement) return "expected an indented block";
    if (previous && previous.indent !== statement.indent) return "the indentation matches no outer block";
    if (!previous && parent && !parent.opensBlock) return "unexpected indentation, or a missing `:` above";
    if (!opensBlock && this.model.code[statement.start] !== "@") return undefined;
    if (!opensBlock)
      return next && (next.role !== "plain" || next.text[0] === "@") ? undefined : "nothing is decorated";
    const { keyword } = statement;
    if (FOLLOWS.get(keyword)?.includes(previous?.keyword ?? "") === false) return `unexpected \`${keyword}\``;
    const isUnhandled = keyword === "try" && !/^(?:except|else|finally)$/.test(next?.keyword ?? "");
    return isUnhandled ? "expected `except` or `finally`" : undefined;
  }
}
