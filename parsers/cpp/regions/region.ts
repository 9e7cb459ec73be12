import { type Blank, blankOut, Grammar, Region, type Span, type SyntaxTree } from "../../../src/core/index.ts";
import { CudaUnit } from "../build/cuda-unit.ts";
import type { CppModel } from "../model.ts";
import type { CppNode, CppSyntax } from "../node.ts";
import type { Item } from "../outline/items.ts";
import type { Macro } from "../outline/macro-definitions.ts";
import { byStart } from "../outline/mask.ts";
import { tokenize } from "../outline/tokens.ts";
import { mayBeSyntaxMacro } from "../preprocessor/macros.ts";
import { MacroHider } from "./hide-macros.ts";
import { repair } from "./repair.ts";
import { standIns } from "./stand-ins.ts";

export const grammar = new Grammar<CppSyntax>("cpp", ["comment"]);

export const regionsByRoot = new WeakMap<CppNode, CppRegion>();

/** The grammar reads these as "class members follow" and "values follow". */
const MEMBERS = "\u0001";
const VALUES = "\u0002";
const MACRO_HINT = /\b_*[A-Z][A-Z\d_]|_[A-Z]{2}|\b_[_A-Z]|va_arg/;

/**
 * One item, or the body of one macro. A class is parsed without its members, which are regions of their own.
 * Trees hold no directives, no comments and no text of literals: for that, use `file.slice(node)`.
 */
export class CppRegion extends Region<CppSyntax> {
  constructor(
    model: CppModel,
    readonly origin: Item | Macro,
  ) {
    const { start, end } = "kind" in origin ? origin : origin.body;
    super(model, start, end);
  }

  protected parse(): SyntaxTree<CppSyntax> {
    const { origin } = this;
    const tree = "kind" in origin && !origin.isLoneMacro ? this.parseItem(origin) : this.parseLoosely();
    regionsByRoot.set(tree.root, this);
    return tree;
  }

  private parseItem({ kind, body, parent, source }: Item): SyntaxTree<CppSyntax> {
    const members = kind === "class" && body ? [{ start: body.start + 1, end: body.end - 1 }] : [];
    const reader = this.reader(source.code, members);
    const marker = parent?.kind === "class" ? MEMBERS : "";
    const tree = reader.parse(marker, "");
    const best = tree.errors.length === 0 ? tree : reader.repair(marker, tree);
    const { file } = this.model;
    const isFragment = best.errors.length > 0 && file instanceof CudaUnit && file.mayBeFragment(this);
    return isFragment ? grammar.parse(this.model, "", this.start) : best;
  }

  /** A macro's body or call need not be valid alone, so one that fits no reading has an empty tree rather than errors. */
  private parseLoosely(): SyntaxTree<CppSyntax> {
    const reader = this.reader("kind" in this.origin ? this.origin.source.code : this.model.outline.code(), []);
    for (const [marker, suffix] of [
      ["", ";"],
      [MEMBERS, ";"],
      [VALUES, ""],
    ] as const) {
      const tree = reader.parse(marker, suffix);
      if (tree.errors.length === 0) return tree;
    }
    const repaired = reader.repair("", reader.parse("", ";"), ";");
    return repaired.errors.length === 0 ? repaired : grammar.parse(this.model, "", this.start);
  }

  private reader(code: string, hidden: readonly Span[]) {
    const { file } = this.model;
    const parts = hidden[0]
      ? [
          { start: this.start, end: hidden[0].start },
          { start: hidden[0].end, end: this.end },
        ]
      : [this];
    const tokens = () => parts.flatMap((part) => tokenize(code, part));
    const owner = "kind" in this.origin ? this.origin.parent : undefined;
    const className = owner?.kind === "class" ? owner.name?.parts.at(-1) : undefined;
    const mayHoldMacros = parts.some(({ start, end }) => MACRO_HINT.test(code.slice(start, end)));
    const guessed = [
      ...hidden,
      ...parts.flatMap((part) => standIns(code, part)),
      ...(mayHoldMacros ? new MacroHider(tokens(), file.text, className).blanks : []),
    ];
    const parse = (marker: string, suffix: string, more: readonly Blank[] = []): SyntaxTree<CppSyntax> => {
      const text = blankOut(code, this, [...more, ...guessed].sort(byStart));
      const { root, errors } = grammar.parse(this.model, marker + text + suffix, this.start - marker.length);
      return { root, errors: errors.map((error) => ({ ...error, start: Math.max(error.start, this.start) })) };
    };
    const parameters = "kind" in this.origin ? undefined : this.origin.parameters;
    const mayBeMacro = (word: string) => parameters?.includes(word) || mayBeSyntaxMacro(this.model, word);
    return {
      parse,
      repair: (marker: string, failed: SyntaxTree<CppSyntax>, suffix = "") =>
        repair({ tokens: tokens(), mayBeMacro, parse: (blanks) => parse(marker, suffix, blanks) }, failed),
    };
  }
}
