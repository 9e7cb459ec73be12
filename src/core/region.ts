import { oncePer } from "./collections.ts";
import type { FileModel } from "./language.ts";
import type { Span } from "./source-file.ts";
import type { SyntaxTree } from "./syntax/grammar.ts";
import type { Syntax } from "./syntax/node.ts";

/** The regions of a file whose tree was asked for and has a syntax error. */
export const brokenRegionsOf = oncePer((_: FileModel) => new Set<Region>());

/** A part of a file that can be parsed alone: usually one declaration. */
export abstract class Region<S extends Syntax = Syntax> implements Span {
  #tree: SyntaxTree<S> | undefined;

  constructor(
    readonly model: S["model"],
    readonly start: number,
    readonly end: number,
  ) {}

  /** Parsed on first use. */
  get tree(): SyntaxTree<S> {
    this.#tree ??= this.parse();
    if (this.#tree.errors.length > 0) brokenRegionsOf(this.model).add(this);
    return this.#tree;
  }

  protected abstract parse(): SyntaxTree<S>;
}
