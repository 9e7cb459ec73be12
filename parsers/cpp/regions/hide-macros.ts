import type { Blank } from "../../../src/core/index.ts";
import { argumentsOf, spanOf, type Token } from "../outline/tokens.ts";
import {
  BUILT_IN_TYPES,
  CLASS_KEYS,
  CONNECTIVES,
  looksLikeMacro,
  looksLikeMacroCall,
  SPECIFIER_CALLS,
  SPECIFIERS,
  STARTERS,
} from "../outline/words.ts";

/** A name in a run of words, with its qualifiers and arguments; or the built-in types of the run. */
interface Unit {
  readonly first: number;
  readonly last: number;
  readonly isMacro: boolean;
}

/**
 * Hides what only a macro could be, judging by the tokens around it: a word too many in a declaration, a statement
 * without a semicolon, an argument that is no expression. `text` is the file's own, with its line ends.
 */
export class MacroHider {
  readonly blanks: Blank[] = [];

  constructor(
    private readonly tokens: readonly Token[],
    private readonly text: string,
    private readonly className: string | undefined,
  ) {
    const enclosing: string[] = [];
    let afterRun = 0;
    tokens.forEach((token, index) => {
      if (!token.isWord) {
        if ("([{".includes(token.text)) enclosing.push(token.text);
        else if (")]}".includes(token.text)) enclosing.pop();
        return;
      }
      if (this.standsForCaptures(index)) {
        this.blanks.push({ start: token.start, end: token.end, text: "[]" });
        return;
      }
      if (token.text !== "operator" && this.isCall(index) && looksLikeMacro(token.text) && enclosing.length > 0)
        this.hideArguments(index);
      if (index < afterRun) return;
      const isStatement = enclosing.at(-1) === "{" && /^([;{}:)]|else)$/.test(this.textAt(index - 1));
      afterRun = (isStatement && this.readStatementMacro(index)) || this.readRun(index);
    });
  }

  private textAt(index: number): string {
    return this.tokens[index]?.text ?? "";
  }

  private isCall(index: number): boolean {
    return this.textAt(index + 1) === "(" && (this.tokens[index + 1] as Token).reach > 0;
  }

  /** The index of the bracket that closes a call, or of the word itself. */
  private lastOfCall(index: number): number {
    return this.isCall(index) ? index + 1 + (this.tokens[index + 1] as Token).reach : index;
  }

  private hide(first: number, last: number): void {
    this.blanks.push({ start: (this.tokens[first] as Token).start, end: (this.tokens[last] as Token).end });
  }

  /** As in `each(n, GPU_LAMBDA(int i) { ...; })`. */
  private standsForCaptures(index: number): boolean {
    if (!this.isCall(index) || !/^[(,=]$/.test(this.textAt(index - 1)) || !looksLikeMacro(this.textAt(index)))
      return false;
    const brace = this.lastOfCall(index) + 1;
    const { text, reach = 0 } = this.tokens[brace] ?? {};
    const isInList = this.textAt(index - 1) === "=" || /^[,)]$/.test(this.textAt(brace + reach + 1));
    return text === "{" && isInList && /^[;}]$/.test(this.textAt(brace + reach - 1));
  }

  /** A macro that is a whole statement, or the head of a block. Returns the index after it. */
  private readStatementMacro(index: number): number | undefined {
    const word = this.textAt(index);
    if (!(this.isCall(index) ? looksLikeMacroCall(word) : looksLikeMacro(word))) return undefined;
    const last = this.lastOfCall(index);
    const [end, next] = [(this.tokens[last] as Token).end, this.tokens[last + 1]];
    if (!next) return undefined;
    const endsLine = this.text.slice(end, next.start).includes("\n");
    const isFollowed = next.isWord
      ? endsLine && !CONNECTIVES.has(next.text)
      : next.text === "{" && (last > index || endsLine || this.textAt(last + next.reach) === ";");
    const isLast = next.text === "}" && /^[;}]$/.test(this.textAt(index - 1));
    if (!isFollowed && !isLast) return undefined;
    if (last === index && next.text !== "else" && !isLast && this.textAt(index - 1) === ")") this.hide(index, last);
    else if (next.start > end && !/^_+pragma$/i.test(this.textAt(index)))
      this.blanks.push({ start: end, end: end + 1, text: ";" });
    else this.hide(index, last);
    return last + 1;
  }

  /** Reads adjacent words, and hides macros until no more names remain than C++ allows there. */
  private readRun(first: number): number {
    const units: Unit[] = [];
    let hasBuiltIn = false;
    let room = /^(\*|&|&&|\.|->)$/.test(this.textAt(first - 1)) ? 1 : 2;
    let hasClassKey = false;
    let index = first;
    for (; ; index++) {
      const token = this.tokens[index];
      if (token?.text === "[" && this.textAt(index + 1) === "[" && token.reach > 0) index += token.reach;
      else if (!token || !(token.isWord || token.text === "::")) break;
      else if (STARTERS.has(token.text) || CONNECTIVES.has(token.text) || token.text === "operator") break;
      else if (SPECIFIER_CALLS.has(token.text)) index = this.lastOfCall(index);
      else if (CLASS_KEYS.has(token.text) || token.text === "enum") hasClassKey = true;
      else if (token.text === "explicit") room = 1;
      else if (BUILT_IN_TYPES.has(token.text)) {
        if (!hasBuiltIn) units.push({ first: index, last: index, isMacro: false });
        hasBuiltIn = true;
      } else if (!SPECIFIERS.has(token.text)) {
        const unit = this.readName(index);
        units.push(unit);
        index = unit.last;
      }
    }
    const surplus = units.length - this.roomFor(first, index, room, hasClassKey, units);
    // The last name is the declared one if a type stands before it, and a longer macro is less likely a type.
    const macros = units.filter((unit) => unit.isMacro);
    const rank = (unit: Unit) =>
      unit === units.at(-1) && !this.followsDeclarator(units) ? 0 : this.textAt(unit.first).length;
    for (const unit of macros.sort((a, b) => rank(b) - rank(a)).slice(0, Math.max(0, surplus)))
      this.hide(unit.first, unit.last);
    return Math.max(index, first + 1);
  }

  private followsDeclarator(units: readonly Unit[]): boolean {
    return units.length > 1 && units.filter((unit) => unit.isMacro).length === 1;
  }

  /** How many names may stand in the run from `first` up to `after`. */
  private roomFor(first: number, after: number, room: number, hasClassKey: boolean, units: readonly Unit[]): number {
    const [before, next] = [this.textAt(first - 1), this.textAt(after)];
    if (
      STARTERS.has(next) ||
      next === "~" ||
      (next === "" && units.every(({ isMacro }) => isMacro) && units.length > 1)
    )
      return 0;
    const isAfterParameters = before === ")" && (SPECIFIERS.has(this.textAt(first)) || next === "{");
    if (
      isAfterParameters &&
      /^([{;=:]|->|noexcept|override|final)$/.test(next) &&
      units.every(({ isMacro }) => isMacro)
    )
      return 0;
    if (/^(noexcept|override|final)$/.test(before)) return 0;
    if (next === "operator")
      return this.tokens[after + 1]?.isWord && !/^(new|delete)$/.test(this.textAt(after + 1)) ? 0 : room - 1;
    // A constructor has no type.
    if (next === "(" && this.textAt(after - 1) === this.className && before !== "(" && before !== ",") return 1;
    if (next === "(" && this.textAt(this.lastOfCall(after - 1) + 1) === ":") return 1;
    if (/^(\*|&|&&)$/.test(next) || (hasClassKey && /^([{:]|final)$/.test(next))) return 1;
    return room;
  }

  private readName(first: number): Unit {
    let last = first;
    for (;;) {
      if (this.textAt(last) === "::" && this.tokens[last + 1]?.isWord)
        last += this.textAt(last + 1) === "template" ? 2 : 1;
      if (this.textAt(last) === "operator" || this.textAt(last) === "::") break;
      if (this.textAt(last + 1) === "<" && this.tokens[last + 1]?.reach)
        last += 1 + (this.tokens[last + 1] as Token).reach;
      const [here, next] = [this.tokens[last], this.tokens[last + 1]];
      if (
        next?.text !== "::" ||
        (last === first && next.start > (here as Token).end && looksLikeMacro(this.textAt(last)))
      )
        break;
      last += 1;
    }
    last = Math.min(last, this.tokens.length - 1);
    const isMacro = last === first && looksLikeMacro(this.textAt(first));
    const closed = this.lastOfCall(first);
    const goesOn =
      this.tokens[closed + 1]?.isWord || /^(\[\[$|~|::)/.test(this.textAt(closed + 1) + this.textAt(closed + 2));
    const isSuffix =
      /^(const|noexcept|override|final|try|requires)$/.test(this.textAt(closed + 1)) &&
      /^([{;=]|noexcept|override)$/.test(this.textAt(closed + 2));
    const isTypeCall = this.textAt(first) === "decltype";
    return { first, last: isTypeCall || (isMacro && goesOn && !isSuffix) ? closed : last, isMacro };
  }

  private hideArguments(index: number): void {
    for (const list of argumentsOf(this.tokens, index + 1)) {
      const span = spanOf(list);
      const semicolons = list.filter(({ text }) => text === ";");
      if (span && semicolons.length === 1 && semicolons[0] === list.at(-1) && couldBeExpression(list.slice(0, -1))) {
        this.blanks.push({ start: span.end - 1, end: span.end });
      } else if (span && !couldBeExpression(list)) this.blanks.push({ ...span, text: "_" });
    }
  }
}

function couldBeExpression(list: readonly Token[]): boolean {
  const last = list.at(-1);
  if (!last || list.some(({ text }) => text === ";") || STARTERS.has(list[0]?.text ?? "")) return false;
  if (last.isWord ? BUILT_IN_TYPES.has(last.text) || SPECIFIERS.has(last.text) : /^[*&]$|^&&$/.test(last.text))
    return false;
  if (list[0]?.text === "[") return true;
  // A lambda to which the macro adds the captures.
  if (list[0]?.text === "(" && last.text === "{") return false;
  const isOperand = ({ isWord, text }: Token) =>
    isWord && !CONNECTIVES.has(text) && text !== "template" && text !== "typename";
  return !list.some((token, index) => index > 0 && isOperand(token) && isOperand(list[index - 1] as Token));
}
