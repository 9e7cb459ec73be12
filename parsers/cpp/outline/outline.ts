import {
  type Blank,
  countLeading,
  once,
  oncePer,
  type SourceFile,
  type Span,
  spanAt,
  spanContains,
  type Unread,
} from "../../../src/core/index.ts";
import { type Branch, Branches } from "./branches.ts";
import { type Item, ItemReader } from "./items.ts";
import { type Directive, type Lexical, scan } from "./lexical.ts";
import { type Macro, readMacro } from "./macro-definitions.ts";
import { byStart, literalBlank, mask, plainMacroBody } from "./mask.ts";
import { skipSpace } from "./tokens.ts";
import { selectBranches } from "./views.ts";

/** The file as one configuration of the preprocessor sees it. */
interface View {
  readonly items: readonly Item[];
  readonly faults: readonly Unread[];
  shows(branch: Branch): boolean;
  /** Whether an earlier view has the same item. */
  isRepeat(item: Item): boolean;
}

/** Bounds the work on a file with a great many exclusive branches. */
const MOST_VIEWS = 256;
const MOST_CHARACTERS_IN_VIEWS = 64e6;

/** What is known of a file without parsing. Each layer is built when first asked for. */
export class Outline {
  readonly lexical: Lexical;
  readonly branches: Branches;

  constructor(private readonly file: SourceFile) {
    this.lexical = scan(file.text);
    this.branches = new Branches(this.lexical.directives, file.text.length, (directive) => this.operandOf(directive));
  }

  /** The text after a directive's keyword, with spaces for comments and line splices. */
  operandOf({ operandStart, end }: Directive): string {
    const text = this.file.text.slice(operandStart, end);
    if (!/[/\\]/.test(text)) return text;
    const comments = spansWithin(this.lexical.comments, { start: operandStart, end });
    const blanks = comments.map((comment) => ({
      start: comment.start - operandStart,
      end: comment.end - operandStart,
    }));
    return mask(text, blanks).replace(/\\(?=[ \t]*\n)/g, " ");
  }

  /** The directives outside `#if 0` that have this keyword. */
  directives(keyword: string): Directive[] {
    return this.lexical.directives.filter(
      (found) => found.keyword === keyword && !this.branches.at(found.start)?.isDead,
    );
  }

  readonly macros = once((): readonly Macro[] =>
    this.directives("define").flatMap((directive) => readMacro(this.file, directive) ?? []),
  );

  /** The macro in whose body `offset` lies. */
  macroAt(offset: number): Macro | undefined {
    const macro = spanAt(this.macros(), offset);
    return macro && spanContains(macro.body, offset) ? macro : undefined;
  }

  /** Outside comments, literals, `#if 0` and directives, or in the body of a macro. */
  isCode(offset: number): boolean {
    const { comments, literals, directives } = this.lexical;
    if (spanAt(comments, offset) || spanAt(literals, offset) || this.branches.at(offset)?.isDead) return false;
    return !spanAt(directives, offset) || this.macroAt(offset) !== undefined;
  }

  /** The file with spaces wherever `isCode` is false. Literals keep their quotes. Line ends may be hidden too. */
  readonly code = once((): string => {
    const bodies = this.macros().map(({ body }) => ({
      ...body,
      text: this.maskedBody(body),
    }));
    return mask(this.codeOutsideMacros(), bodies);
  });

  /** Where the first code outside a directive stands. */
  readonly startOfCode = once((): number => skipSpace(this.codeOutsideMacros(), 0));

  /** The items of every configuration, at any depth; those in the bodies of macros too if `withMacros`. */
  allItems(withMacros = false): Item[] {
    const all: Item[] = [];
    const add = (items: readonly Item[], view?: View) => {
      for (const item of items) {
        if (view?.isRepeat(item)) continue;
        all.push(item);
        add(item.children, view);
      }
    };
    for (const view of this.views().views) add(view.items, view);
    if (withMacros) for (const macro of this.macros()) add(this.itemsIn(macro));
    return all;
  }

  /** The innermost item at `offset` in each configuration that has code there. In a macro, those of its body. */
  itemsAt(offset: number): Item[] {
    const macro = this.macroAt(offset);
    if (macro) return [innermost(this.itemsIn(macro), offset) ?? []].flat();
    const found: Item[] = [];
    for (const view of this.views().views) {
      const item = innermost(view.items, offset);
      if (item && item.source.code[offset] === this.codeOutsideMacros()[offset] && !view.isRepeat(item))
        found.push(item);
    }
    return found;
  }

  /** The innermost item around `offset`, which may lie in a comment or a directive. */
  itemAround(offset: number): Item | undefined {
    const branch = this.branches.at(offset);
    const { views } = this.views();
    const view = views.find((candidate) => !branch || candidate.shows(branch)) ?? views[0];
    return innermost(view?.items ?? [], offset);
  }

  readonly itemsIn = oncePer(
    (macro: Macro): readonly Item[] => new ItemReader({ code: this.code(), macro }, this.file.text, macro.body).items,
  );

  faults(): Unread[] {
    const { views, unseen } = this.views();
    return [
      ...this.lexical.faults.filter(({ start }) => !this.branches.at(start)?.isDead),
      ...this.branches.faults,
      ...views.flatMap((view) => view.faults),
      ...unseen.map(({ start, end }) => ({ start, end, reason: "the file has too many exclusive branches" })),
    ];
  }

  /** A macro's body as `code` has it, without masking the rest of the file. */
  maskedBody(span: Span): string {
    const shift = ({ start, end, text }: Blank) => ({ start: start - span.start, end: end - span.start, text });
    const { comments, literals } = this.lexical;
    const blanks = [
      ...spansWithin(comments, span),
      ...spansWithin(literals, span).map((literal) => literalBlank(this.file.text, literal)),
    ];
    return plainMacroBody(mask(this.file.slice(span), blanks.sort(byStart).map(shift)));
  }

  private readonly codeOutsideMacros = once((): string => {
    const { comments, literals, directives } = this.lexical;
    const { text } = this.file;
    const dead = this.branches.all.filter((branch) => branch.isDead);
    const blanks: Blank[] = [
      ...dead,
      ...this.codeAfterErrors(),
      ...directives,
      ...comments,
      ...literals.map((span) => literalBlank(text, span)),
    ];
    return mask(text, blanks.sort(byStart));
  });

  /** The rest of a branch after its `#error` is never compiled, and may be broken on purpose to stop the compiler. */
  private codeAfterErrors(): Span[] {
    return this.lexical.directives.flatMap(({ keyword, start, end }) => {
      const branch = keyword === "error" ? this.branches.at(start) : undefined;
      const isBroken = branch && /^[^}]*\{[^}]*$/.test(this.file.text.slice(end, branch.end));
      return isBroken ? { start: end, end: branch.end } : [];
    });
  }

  private readonly views = once(() => {
    const whole = this.codeOutsideMacros();
    const limit = Math.min(MOST_VIEWS, MOST_CHARACTERS_IN_VIEWS / whole.length);
    const holdsCode = (branch: Branch) =>
      skipSpace(whole.slice(branch.start, branch.end), 0) < branch.end - branch.start;
    const { selections, unseen } = selectBranches(this.branches.all, holdsCode, limit);
    const views = selections.map(({ hidden, fresh }, index): View => {
      const { items, faults } = new ItemReader({ code: mask(whole, hidden) }, this.file.text, {
        start: 0,
        end: whole.length,
      });
      const isFresh = (span: Span) =>
        (fresh[countLeading(fresh, ({ start }) => start < span.end) - 1]?.end ?? 0) > span.start;
      const isRepeat = (item: Item) =>
        index > 0 && !isFresh(item) && !item.ancestors().some(({ head }) => isFresh(head));
      return { items, faults, isRepeat, shows: (branch: Branch) => !spanAt(hidden, branch.start) };
    });
    return { views, unseen };
  });
}

function innermost(items: readonly Item[], offset: number): Item | undefined {
  let found: Item | undefined;
  for (let item = spanAt(items, offset); item; item = spanAt(item.children, offset)) found = item;
  return found;
}

/** Among sorted spans, those that start in `within`. */
export function spansWithin<T extends Span>(spans: readonly T[], within: Span): T[] {
  return spans.slice(
    countLeading(spans, ({ start }) => start < within.start),
    countLeading(spans, ({ start }) => start < within.end),
  );
}
