import { once, oncePer, remember } from "../../src/collections.ts";
import type { FileModel, Region, Unread } from "../../src/language.ts";
import { offsetsOf, type SourceFile, type Span, spanAt } from "../../src/source-file.ts";
import type { Project } from "../../src/workspace/project.ts";
import { Grammar, type SyntaxTree } from "../syntax/grammar.ts";
import type { SyntaxNode } from "../syntax/node.ts";
import { endOfNext, isWordCharacter } from "./literals.ts";
import { type ModuleHeader, outlineOf, type Statement } from "./outline.ts";

export const grammar = new Grammar("julia", ["comment"]);

/** One Julia file. What its code means is asked of the functions in this folder, which take its nodes. */
export class JuliaModel implements FileModel {
  private readonly outline = once(() => outlineOf(this.file.text));
  private readonly matches = new Map<string, boolean>();
  private readonly offsets = new Map<string, number[]>();
  private readonly regionOf = oncePer((statement: Statement) => new JuliaRegion(this, statement));

  constructor(
    readonly file: SourceFile,
    readonly project: Project,
  ) {}

  regions(): readonly Region[] {
    return this.outline().statements.map(this.regionOf);
  }

  regionsAt(offset: number): readonly Region[] {
    const { statements, comments, texts } = this.outline();
    const statement = spanAt(statements, offset);
    return statement && !spanAt(comments, offset) && !spanAt(texts, offset) ? [this.regionOf(statement)] : [];
  }

  comments(): readonly Span[] {
    return this.outline().comments;
  }

  unread(): readonly Unread[] {
    return this.outline().unread;
  }

  fileHas(pattern: RegExp): boolean {
    return remember(this.matches, pattern.source, () => pattern.test(this.file.text));
  }

  /** Whether the text of the region at `offset` matches every pattern. The whole file is tried first, which is cheap. */
  regionHas(offset: number, ...patterns: RegExp[]): boolean {
    if (!patterns.every((pattern) => this.fileHas(pattern))) return false;
    return this.regionsAt(offset).some((region) =>
      patterns.every((pattern) =>
        remember(this.matches, `${region.start} ${pattern.source}`, () => pattern.test(this.file.slice(region))),
      ),
    );
  }

  modules(): readonly ModuleHeader[] {
    return this.outline().modules;
  }

  /** The innermost module of this file around a top-level statement. */
  moduleAt(offset: number): ModuleHeader | undefined {
    return spanAt(this.outline().statements, offset)?.module;
  }

  /**
   * The tokens that spell `name`, in order. Only the regions that hold one are parsed, and a sticky pattern
   * for the text that must follow can spare more of them.
   */
  *mentions(name: string, followedBy?: RegExp): Generator<SyntaxNode> {
    const { text } = this.file;
    for (const start of remember(this.offsets, name, () => offsetsOf(name, text))) {
      const end = start + name.length;
      if (followedBy && endOfNext(followedBy, text, end) < 0) continue;
      if ((isWordCharacter(text[end]) && text[end] !== "!") || /\w/.test(text.charAt(start - 1))) continue;
      const node = this.regionsAt(start)[0]?.tree.root.nodeAt(start);
      if (node?.end === end && (node.start === start || node.is("import_path"))) yield node;
    }
  }
}

const modelsByRoot = new WeakMap<SyntaxNode, JuliaModel>();

class JuliaRegion implements Region {
  readonly start: number;
  readonly end: number;
  #tree: SyntaxTree | undefined;

  constructor(
    private readonly model: JuliaModel,
    private readonly statement: Statement,
  ) {
    this.start = statement.start;
    this.end = statement.end;
  }

  /** Nothing is known about a statement with a syntax error, so its tree is empty. */
  get tree(): SyntaxTree {
    if (this.#tree) return this.#tree;
    const { file } = this.model;
    const tree = grammar.parse(file, this.statement.isUnclosed ? "" : file.slice(this), this.start);
    this.#tree =
      tree.errors.length === 0 ? tree : { root: grammar.parse(file, "", this.start).root, errors: tree.errors };
    modelsByRoot.set(this.#tree.root, this.model);
    return this.#tree;
  }
}

export function modelOf(node: SyntaxNode): JuliaModel {
  const model = modelsByRoot.get(node.root);
  if (!model) throw new Error("the node is not from a Julia file");
  return model;
}
