import type { Span, Unread } from "../../../src/core/index.ts";
import { apostropheEnd, commentEnd, endOfNext, isWordCharacter, type Quotes, quotesAt, textEnd } from "./literals.ts";

export interface ModuleHeader {
  readonly name: string;
  /** A `baremodule`, which does not see Base's names. */
  readonly isBare: boolean;
  readonly parent: ModuleHeader | undefined;
}

/** A statement at the top level of a file or module. */
export interface Statement extends Span {
  readonly module: ModuleHeader | undefined;
  /** Where its first plain `=` outside all brackets and blocks is, or -1. */
  readonly equals: number;
  /** Something in it never closes, so it is the rest of the file, and is not parsed. */
  readonly isUnclosed?: boolean;
}

interface Outline {
  readonly statements: readonly Statement[];
  readonly modules: readonly ModuleHeader[];
  readonly comments: readonly Span[];
  /** The text of strings and commands, without the code that is interpolated into them. */
  readonly texts: readonly Span[];
  readonly unread: readonly Unread[];
}

const KEYWORDS =
  /\b(?:end|if|for|function|begin|let|do|while|try|quote|struct|macro|module|baremodule|(?:abstract|primitive)[ \t]+type)\b/;
// Blocks inside brackets close inside them, so there keywords need no counting, and neither do plain groups.
const PLAIN_GROUP = /\([^#"`'()[\]{}]*\)|\[[^#"`'()[\]{}]*\]|\{[^#"`'()[\]{}]*\}/;
const IN_BRACKETS = /[#"`'()[\]{}]/g;
const IN_BLOCK = new RegExp(`${IN_BRACKETS.source}|${KEYWORDS.source}`, "g");
const AT_TOP_LEVEL = new RegExp(`[\\n;=]|${IN_BLOCK.source}`, "g");
const PLAIN_GROUP_HERE = new RegExp(PLAIN_GROUP, "y");
const MODULE_HEADER = /(bare)?module[ \t]+([^\s;#$("]+)(?=[\s;#])/y;
/** These only rewrite arithmetic, and are often put around a whole file. What is inside counts as top-level. */
const WRAPPER = /@(?:\w+\.)*(?:muladd|fastmath)[ \t]+begin/y;
const PLAIN_EQUALS = /(?<=[\s\w)\]}\u0080-\uffff])=(?![=>])/y;
const NOT_SPACE = /\S/g;
/** A line that ends otherwise may go on. Two statements in one region do no harm; half a statement does. */
const COMPLETE_LINE = /(?:[\w!)\]}"`']|[^\0-\x7f\p{Sm}])$/u;
const UNFINISHED_WORD = /(?:^|[^\w@.:])(?:in|isa|where|const|global|local|using|import|export|public|as)$/;
const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

/** Splits a file into its top-level statements, in one pass. */
export function outlineOf(text: string): Outline {
  return new Outliner(text).run();
}

class Outliner {
  private readonly statements: Statement[] = [];
  private readonly modules: ModuleHeader[] = [];
  private readonly comments: Span[] = [];
  private readonly texts: Span[] = [];
  private readonly unread: Unread[] = [];
  /** Where each open bracket and block starts. */
  private readonly brackets: number[] = [];
  private readonly blocks: number[] = [];
  /** The open modules and wrappers, each with the module around it. */
  private readonly containers: { start: number; what: string; outer: ModuleHeader | undefined }[] = [];
  /** The strings that an open `$(` has interrupted, by the place of its bracket. */
  private readonly interrupted = new Map<number, Quotes>();
  private module: ModuleHeader | undefined;
  /** Where the next statement starts, or white space before it. */
  private start = 0;
  private equals = -1;

  constructor(private readonly text: string) {}

  run(): Outline {
    const { text, statements, comments, texts, unread, brackets, blocks } = this;
    for (let at = 0; at >= 0; ) {
      const pattern = brackets.length > 0 ? IN_BRACKETS : blocks.length > 0 ? IN_BLOCK : AT_TOP_LEVEL;
      at = endOfNext(pattern, text, at);
      if (at >= 0) at = this.step(at);
    }
    const open = brackets[0] ?? blocks[0];
    if (open === undefined) this.cut(text.length);
    else if (this.start < text.length) this.giveUp(brackets.length > 0 ? "bracket" : "block", open);
    for (const { start, what } of this.start < text.length || unread.length === 0 ? this.containers.slice(0, 1) : []) {
      unread.push({ start, end: start + 1, reason: `a ${what} is never closed` });
    }
    return { statements, modules: this.modules, comments, texts, unread };
  }

  /** Handles the token that ends at `end`, and says where to go on; -1 to stop. */
  private step(end: number): number {
    const { text } = this;
    const start = end - 1;
    switch (text[start]) {
      case "(":
      case "[":
      case "{": {
        const groupEnd = endOfNext(PLAIN_GROUP_HERE, text, start);
        if (groupEnd < 0) this.brackets.push(start);
        return Math.max(groupEnd, end);
      }
      case ")":
      case "]":
      case "}":
        return this.closeBracket(start);
      case "\n":
        this.endLine(start);
        return end;
      case ";":
        this.cut(start, end);
        return end;
      case "=":
        if (this.equals < 0 && endOfNext(PLAIN_EQUALS, text, start) >= 0) this.equals = start;
        return end;
      case "#":
        return this.comment(start);
      case "'":
        return this.record(this.texts, start, apostropheEnd(text, start));
      case '"':
      case "`": {
        const quotes = quotesAt(text, start);
        return this.literalText(start, start + quotes.delimiter.length, quotes);
      }
      default:
        return this.keyword(end);
    }
  }

  private record(spans: Span[], start: number, end: number): number {
    spans.push({ start, end });
    return end;
  }

  private comment(start: number): number {
    const end = commentEnd(this.text, start);
    if (end < 0) return this.giveUp("comment", start);
    if (this.isFirstInStatement(start)) this.start = end;
    return this.record(this.comments, start, end);
  }

  private literalText(start: number, from: number, quotes: Quotes): number {
    const end = textEnd(this.text, from, quotes);
    if (end < 0) return this.giveUp("string", start);
    if (this.text[end - 1] === "(") {
      this.brackets.push(end - 1);
      this.interrupted.set(end - 1, quotes);
    }
    return this.record(this.texts, start, end);
  }

  private closeBracket(at: number): number {
    const open = this.brackets.pop();
    if (open === undefined || CLOSERS[this.text.charAt(open)] !== this.text[at]) this.stray(at, at + 1);
    const quotes = open === undefined ? undefined : this.interrupted.get(open);
    return quotes ? this.literalText(at, at + 1, quotes) : at + 1;
  }

  private keyword(end: number): number {
    const { text } = this;
    let start = end - 1;
    while (text.charCodeAt(start - 1) >= 97 && text.charCodeAt(start - 1) <= 122) start--;
    if (isPartOfName(text, start, end)) return end;
    if (!text.startsWith("end", start)) return this.openBlock(start, end);
    if (this.blocks.pop() !== undefined) return end;
    const container = this.containers.pop();
    if (!container) this.stray(start, end);
    this.cut(start);
    this.start = end;
    this.module = container?.outer;
    return end;
  }

  private openBlock(start: number, end: number): number {
    MODULE_HEADER.lastIndex = start;
    const header = this.isFirstInStatement(start) ? MODULE_HEADER.exec(this.text) : null;
    if (header) {
      this.containers.push({ start, what: "module", outer: this.module });
      this.module = { name: header[2] ?? "", isBare: header[1] !== undefined, parent: this.module };
      this.modules.push(this.module);
      this.start = MODULE_HEADER.lastIndex;
      return this.start;
    }
    if (this.isAtTopLevel() && endOfNext(WRAPPER, this.text, this.start) === end) {
      this.containers.push({ start, what: "block", outer: this.module });
      this.start = end;
    } else this.blocks.push(start);
    return end;
  }

  private isAtTopLevel(): boolean {
    return this.brackets.length === 0 && this.blocks.length === 0;
  }

  /** Also moves the statement's start past white space. */
  private isFirstInStatement(offset: number): boolean {
    if (!this.isAtTopLevel()) return false;
    this.start = Math.min(offset, endOfNext(NOT_SPACE, this.text, this.start) - 1);
    return this.start === offset;
  }

  private endLine(at: number): void {
    const comment = this.comments.at(-1);
    let end = comment?.end === at ? comment.start : at;
    while (end > this.start && this.text.charCodeAt(end - 1) <= 32 && this.text[end - 1] !== "\n") end--;
    if (end <= this.start) this.start = at;
    const tail = this.text.slice(Math.max(this.start, end - 8), end);
    if (COMPLETE_LINE.test(tail) && !UNFINISHED_WORD.test(tail)) this.cut(end, at);
  }

  /** Ends the current statement. */
  private cut(end: number, next = end): void {
    const start = endOfNext(NOT_SPACE, this.text, this.start) - 1;
    if (start >= 0 && start < end) this.statements.push({ start, end, module: this.module, equals: this.equals });
    this.start = next;
    this.equals = -1;
  }

  private stray(start: number, end: number): void {
    this.unread.push({ start, end, reason: `syntax error: unexpected \`${this.text.slice(start, end)}\`` });
  }

  private giveUp(what: string, start: number): number {
    this.unread.push({ start, end: this.text.length, reason: `a ${what} is never closed` });
    this.statements.push({
      start: this.start,
      end: this.text.length,
      module: this.module,
      equals: -1,
      isUnclosed: true,
    });
    this.start = this.text.length;
    return -1;
  }
}

/** Whether what looks like a keyword is a field, a symbol, a macro or a piece of a longer name. */
function isPartOfName(text: string, start: number, end: number): boolean {
  const before = text[start - 1] ?? " ";
  const after = text[end] ?? " ";
  if (after > "~" ? isWordCharacter(after) : after === "!" && text[end + 1] !== "=") return true;
  if (before <= " ") return false;
  const earlier = text[start - 2];
  if (before === ":") return earlier === undefined || !(isWordCharacter(earlier) || ")]:<>".includes(earlier));
  if (before === ".") return earlier !== ".";
  return before === "@" || isWordCharacter(before === "!" ? earlier : before);
}
