import type { Span, Unread } from "../../../src/core/index.ts";
import { classKeyIn, declaredName, type NameParts } from "./heads.ts";
import type { Macro } from "./macro-definitions.ts";
import { outermost, skipSpace, skipSpaceBack, type Token, tokenize } from "./tokens.ts";
import { isKeyword, looksLikeMacro, looksLikeMacroCall, STARTERS } from "./words.ts";

/** `function` has a body. Prototypes, variables, aliases, enums and macro calls are `other`. */
export type ItemKind = "namespace" | "linkage" | "class" | "function" | "other";

/** The text that items are cut from. */
interface ItemSource {
  /** The whole file, masked, with one branch of each conditional. */
  readonly code: string;
  /** Set if the items are those of a macro's body. */
  readonly macro?: Macro | undefined;
}

/** One declaration outside any function, found without parsing. */
export class Item implements Span {
  readonly children: Item[] = [];
  #name: [NameParts | undefined] | undefined;
  #tokens: readonly Token[] | undefined;

  constructor(
    readonly kind: ItemKind,
    readonly source: ItemSource,
    readonly parent: Item | undefined,
    readonly start: number,
    public end: number,
    /** With its braces. */
    public body?: Span,
  ) {}

  /** Everything before the body. */
  get head(): Span {
    return { start: this.start, end: this.body?.start ?? this.end };
  }

  /** The head's tokens outside brackets; a bracket stands for its group. */
  get tokens(): readonly Token[] {
    this.#tokens ??= outermost(tokenize(this.source.code, this.head));
    return this.#tokens;
  }

  /** What the item declares: the first name, if several. */
  get name(): NameParts | undefined {
    this.#name ??= [declaredName(this.kind, this.tokens, this.source.code)];
    return this.#name[0];
  }

  /** A call with no semicolon after it. */
  get isLoneMacro(): boolean {
    const isUnterminated = this.kind === "other" && this.source.code[this.end - 1] === ")";
    return isUnterminated && this.tokens.length === 2;
  }

  /** False for a call of a macro, and for a statement in a macro's body. */
  get isDeclaration(): boolean {
    const { name, parent, tokens } = this;
    const [first] = tokens;
    if (!name || !first) return false;
    if (STARTERS.has(first.text)) return /^(?:template|using|namespace)$/.test(first.text);
    if (/^(?:operator|~)/.test(name.parts.at(-1) ?? "")) return true;
    const isConstructor =
      name.parts.at(-1) === (name.parts.at(-2) ?? (parent?.kind === "class" && parent.name?.parts.at(-1)));
    // Otherwise a type stands before the name.
    if (!tokens.some(({ start }) => start === name.start)) return !looksLikeMacro(first.text);
    const words = tokens.filter(
      ({ start, isWord }, index) =>
        isWord &&
        start <= name.start &&
        !(looksLikeMacro(tokens[index]?.text ?? "") && tokens[index + 1]?.text === "(" && start < name.start),
    );
    return isConstructor || words.length > name.parts.length;
  }

  /** From the parent outwards. */
  ancestors(): Item[] {
    const ancestors = [];
    for (let item = this.parent; item; item = item.parent) ancestors.push(item);
    return ancestors;
  }
}

const MAX_NESTING = 40;
const DELIMITER = /[{}(;]/g;
const BRACE = /[{}]/g;
const PARENTHESIS = /[()]/g;
const LEADING_WORD = /(\w+)\s*(\(|:(?!:))?/y;
const CALL = /(?!noexcept|throw|requires|__)\w+\s*\(/y;
const NAMESPACE_HEAD = /(?:\binline\s+)?\bnamespace\b(?<!\busing\s+namespace)|\bextern\s*"[^"]*"\s*$/;
const CONTINUATION = /catch\b|and\b|or\b|[-+*/%&|^<>=!?,.;({)]|:(?!:)|\[(?!\[)/y;
const BLANK_LINE = /[ \t\\]*(?:\/\/[^\n]*)?\n[ \t\\]*\n/y;
const NEW_DECLARATION = /$|\}|(?:namespace|template|using|typedef|static_assert|public|private|protected)\b/y;

function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

/** Cuts `span` into declarations, and the bodies of namespaces and classes likewise. */
export class ItemReader {
  readonly items: Item[] = [];
  readonly faults: Unread[] = [];
  /** Ends where the span does. */
  private readonly code: string;
  private scope: Item | undefined;
  private depth = 0;

  constructor(
    private readonly source: ItemSource,
    private readonly text: string,
    span: Span,
  ) {
    this.code = source.code.slice(0, span.end);
    for (let at = skipSpace(this.code, span.start); at < span.end; ) at = skipSpace(this.code, this.readItem(at));
    for (; this.scope; this.scope = this.scope.parent) this.neverClosed(this.scope.head.end, this.scope.head.end + 1);
  }

  /** Returns where to go on. */
  private readItem(start: number): number {
    const { code } = this;
    if (code[start] === "}") return this.closeScope(start);
    if (code[start] === ";") return start + 1;
    const lone = this.readLabelOrMacro(start);
    if (lone) return lone;
    let body: Span | undefined;
    let hasParentheses = false;
    for (let at = start; matchesAt(DELIMITER, code, at); ) {
      const found = DELIMITER.lastIndex - 1;
      const delimiter = code[found];
      if (delimiter === ";") return this.add("other", start, found + 1);
      if (delimiter === "}") return this.add("other", start, skipSpaceBack(code, found));
      const inside = delimiter === "{" && !body && this.openScope(start, found);
      if (inside) return inside;
      const headEnd = at;
      at = this.endOfGroup(found);
      hasParentheses ||= delimiter === "(";
      if (delimiter === "(") continue;
      // The handlers of a function-try-block belong to its body.
      const isHandler = body !== undefined && /^\s*catch\b/.test(code.slice(body.end, headEnd));
      const isConstraint = /\brequires\s*(?:\([^()]*\)\s*)?$/.test(code.slice(Math.max(start, found - 200), found));
      const isFirst = !body;
      body = { start: isHandler && body ? body.start : found, end: at };
      const next = skipSpace(code, at);
      if (isConstraint && /\brequires\b[^;]*\brequires\b/.test(code.slice(Math.max(start, found - 400), found)))
        continue;
      if (code[next] === ";" && hasParentheses && this.isFunctionHead(start, found))
        return this.add("function", start, at, body);
      if (matchesAt(CONTINUATION, code, next) || (isFirst && /\benum\b[^()]*$/.test(code.slice(start, found))))
        continue;
      return this.add(hasParentheses ? "function" : "other", start, at, body);
    }
    this.add("other", start, skipSpaceBack(code, code.length));
    return code.length;
  }

  /** Tells `void f() {};` from `auto f = [](int) {};` and `decltype(x) y{};`. */
  private isFunctionHead(start: number, end: number): boolean {
    const tokens = outermost(tokenize(this.code, { start, end }));
    if (tokens.some(({ text }) => text === "operator")) return true;
    const name = declaredName("function", tokens, this.code);
    return name?.isFunction === true && !tokens.some(({ text }) => text === "=" || text === "enum");
  }

  /** `public:`, or a macro that stands alone without a semicolon. */
  private readLabelOrMacro(start: number): number | undefined {
    LEADING_WORD.lastIndex = start;
    const [, word = "", after] = LEADING_WORD.exec(this.code) ?? [];
    const afterWord = LEADING_WORD.lastIndex;
    if (
      after === ":" &&
      this.scope?.kind === "class" &&
      (/^(public|private|protected)$/.test(word) || looksLikeMacro(word)) &&
      !/^\s*\d/.test(this.code.slice(afterWord, afterWord + 9))
    )
      return afterWord;
    if (after === ":" || !(after ? this.mayBeMacroCall(word) : looksLikeMacro(word))) return undefined;
    const end = after ? this.endOfGroup(afterWord - 1) : start + word.length;
    const next = skipSpace(this.code, end);
    const standsAlone =
      matchesAt(NEW_DECLARATION, this.code, next) ||
      (looksLikeMacro(word) && matchesAt(BLANK_LINE, this.text, end) && !matchesAt(CONTINUATION, this.code, next)) ||
      (after !== undefined && this.continuesRun(word, next));
    return standsAlone ? this.add("other", start, end) : undefined;
  }

  /** Only a constructor or a macro can start a declaration with a name and parentheses. */
  private mayBeMacroCall(word: string): boolean {
    if (looksLikeMacroCall(word)) return true;
    return !this.source.macro && this.scope?.kind !== "class" && !isKeyword(word) && word !== "decltype";
  }

  /** Whether the call at `start` is of the same macro, or is no function's name, as it is in `API(int) NAME(f);`. */
  private continuesRun(previous: string, start: number): boolean {
    LEADING_WORD.lastIndex = start;
    const [, word = "", after] = LEADING_WORD.exec(this.code) ?? [];
    if (after !== "(" || !this.mayBeMacroCall(word)) return false;
    if (word === previous) return true;
    const next = skipSpace(this.code, this.endOfGroup(LEADING_WORD.lastIndex - 1));
    return matchesAt(NEW_DECLARATION, this.code, next) || matchesAt(CALL, this.code, next);
  }

  /** Returns where to go on, if the brace opens a namespace or a class. */
  private openScope(start: number, brace: number): number | undefined {
    const head = this.code.slice(start, brace);
    if (!/\b(?:namespace|extern|class|struct|union)\b/.test(head)) return undefined;
    const opening = NAMESPACE_HEAD.exec(head);
    if (!opening && classKeyIn(outermost(tokenize(this.code, { start, end: brace }))) < 0) return undefined;
    if (this.depth === MAX_NESTING) {
      const end = this.endOfGroup(brace);
      this.faults.push({ start, end, reason: `scopes are nested more than ${MAX_NESTING} levels deep` });
      return end;
    }
    const from = start + (opening?.index ?? 0);
    if (from > start) this.add("other", start, skipSpaceBack(this.code, from));
    const kind = opening ? (opening[0].startsWith("extern") ? "linkage" : "namespace") : "class";
    const scope = new Item(kind, this.source, this.scope, from, this.code.length, {
      start: brace,
      end: this.code.length,
    });
    (this.scope?.children ?? this.items).push(scope);
    this.scope = scope;
    this.depth += 1;
    return brace + 1;
  }

  private closeScope(brace: number): number {
    const { scope, code } = this;
    if (!scope) {
      this.faults.push({ start: brace, end: brace + 1, reason: "this `}` closes nothing" });
      return brace + 1;
    }
    scope.body = { start: scope.head.end, end: brace + 1 };
    scope.end = brace + 1;
    this.scope = scope.parent;
    this.depth -= 1;
    if (scope.kind !== "class") return scope.end;
    // The declarators after a class, up to its semicolon.
    for (let at = scope.end; matchesAt(DELIMITER, code, at) && code[DELIMITER.lastIndex - 1] !== "}"; ) {
      const found = DELIMITER.lastIndex - 1;
      at = code[found] === ";" ? found + 1 : this.endOfGroup(found);
      scope.end = at;
      if (code[found] === ";") break;
    }
    return scope.end;
  }

  private endOfGroup(opener: number): number {
    const { code } = this;
    const brackets = code[opener] === "{" ? BRACE : PARENTHESIS;
    brackets.lastIndex = opener + 1;
    for (let depth = 1; brackets.test(code); ) {
      depth += code[brackets.lastIndex - 1] === code[opener] ? 1 : -1;
      if (depth === 0) return brackets.lastIndex;
    }
    this.neverClosed(opener, code.length);
    return code.length;
  }

  private neverClosed(start: number, end: number): void {
    this.faults.push({ start, end, reason: `this \`${this.code[start]}\` is never closed` });
  }

  private add(kind: ItemKind, start: number, end: number, body?: Span): number {
    const item = new Item(kind, this.source, this.scope, start, end, kind === "function" ? body : undefined);
    (this.scope?.children ?? this.items).push(item);
    return end;
  }
}
