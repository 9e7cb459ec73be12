import {
  type FileModel,
  Grammar,
  offsetsOf,
  once,
  oncePer,
  type Project,
  Region,
  remember,
  type SourceFile,
  type Span,
  type SyntaxTree,
  spanAt,
  type Unread,
} from "../../src/core/index.ts";
import { endOfNext, isWordCharacter } from "./literals.ts";
import type { JuliaNode, JuliaSyntax } from "./node.ts";
import { type ModuleHeader, outlineOf, type Statement } from "./outline.ts";

export const grammar = new Grammar<JuliaSyntax>("julia", ["comment"]);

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

  regions(): readonly JuliaRegion[] {
    return this.outline().statements.map(this.regionOf);
  }

  regionsAt(offset: number): readonly JuliaRegion[] {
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
  *mentions(name: string, followedBy?: RegExp): Generator<JuliaNode> {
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

class JuliaRegion extends Region<JuliaSyntax> {
  constructor(
    model: JuliaModel,
    private readonly statement: Statement,
  ) {
    super(model, statement.start, statement.end);
  }

  /** Nothing is known about a statement with a syntax error, so its tree is empty. */
  protected parse(): SyntaxTree<JuliaSyntax> {
    const { model, start } = this;
    const tree = grammar.parse(model, this.statement.isUnclosed ? "" : model.file.slice(this), start);
    return tree.errors.length === 0 ? tree : { root: grammar.parse(model, "", start).root, errors: tree.errors };
  }
}
