import {
  type FileModel,
  Grammar,
  groupBy,
  mayMention,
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
import type { JuliaNode, JuliaSyntax } from "./node.ts";
import type { NodeType } from "./node-types.ts";
import type { Glance } from "./outline/glances.ts";
import { isWordCharacter } from "./outline/literals.ts";
import { type ModuleHeader, outlineOf, type Statement } from "./outline/outline.ts";

export const grammar = new Grammar<JuliaSyntax>("julia", ["comment"]);

/** One Julia file. What its code means is asked of the functions in this folder, which take its nodes. */
export class JuliaModel implements FileModel {
  readonly outline = once(() => outlineOf(this.file.text));
  private readonly offsets = new Map<string, number[]>();
  private readonly offsetsByWord = once(() => groupBy(this.file.text.matchAll(/\w+/g), ([word]) => word));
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

  /** The regions in whose code the first pattern matches, and in whose text all do. With shortcuts off, all regions. */
  regionsMentioning(word: RegExp, ...others: RegExp[]): JuliaRegion[] {
    if (!this.project.usesShortcuts) return [...this.regions()];
    const matches = [...this.file.text.matchAll(everyMatchOf(word))];
    if (matches.length === 0 || !mayMention(this, undefined, ...others)) return [];
    const regions = new Set(matches.flatMap(({ index }) => this.regionsAt(index)));
    return [...regions].filter((region) => mayMention(this, region, ...others));
  }

  /** Whether the region at `offset` could matter, going by its words. */
  mayMentionAround(offset: number, ...patterns: RegExp[]): boolean {
    return this.regionsAt(offset).some((region) => region.mayMention(patterns));
  }

  modules(): readonly ModuleHeader[] {
    return this.outline().modules;
  }

  /** The innermost module of this file around a top-level statement. */
  moduleAt(offset: number): ModuleHeader | undefined {
    return spanAt(this.outline().statements, offset)?.module;
  }

  /** The tokens that spell `name`, in order. Only the regions that hold one are parsed, and a glance can spare more. */
  *mentions(name: string, glance?: Glance): Generator<JuliaNode> {
    const { text } = this.file;
    for (const start of remember(this.offsets, name, () => this.search(name))) {
      const end = start + name.length;
      if ((isWordCharacter(text[end]) && text[end] !== "!") || /\w/.test(text.charAt(start - 1))) continue;
      const [region] = this.regionsAt(start);
      if (!region || (glance && this.project.usesShortcuts && !glance(this, { start, end }))) continue;
      const node = this.tokenAt(start, name);
      if (node) yield node;
    }
  }

  /** The node of a name, unless it stands in a comment, a string or a longer name. */
  tokenAt(start: number, name: string): JuliaNode | undefined {
    const node = this.regionsAt(start)[0]?.tree.root.nodeAt(start);
    return node?.end === start + name.length && (node.start === start || node.is("import_path")) ? node : undefined;
  }

  private search(name: string): number[] {
    const [word] = /^\w+/.exec(name) ?? [];
    if (!word || this.offsets.size < SEARCHES_BEFORE_INDEXING) return offsetsOf(name, this.file.text);
    const matches = this.offsetsByWord().get(word) ?? [];
    return matches.map(({ index }) => index).filter((index) => this.file.text.startsWith(name, index));
  }
}

/** Indexing a file's words costs as much as this many searches. */
const SEARCHES_BEFORE_INDEXING = 200;

const everyMatchOf = oncePer((pattern: RegExp) => new RegExp(pattern, `${pattern.flags}g`));

/** A pattern for any of these names, as a whole word. It matches nothing if there are none. */
export function anyOf(names: Iterable<string>): RegExp {
  const escaped = [...new Set(names)].map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const choice = escaped.filter(Boolean).join("|");
  return new RegExp(choice ? `(?<!\\w)(?:${choice})(?!\\w)` : "^(?!)");
}

/** The nodes of these types in some regions. */
export function nodesIn(regions: readonly JuliaRegion[], ...types: NodeType[]): JuliaNode[] {
  return regions.flatMap(({ tree }) => tree.root.findAll(...types));
}

export class JuliaRegion extends Region<JuliaSyntax> {
  private readonly matches = new Map<RegExp, boolean>();
  constructor(
    model: JuliaModel,
    private readonly statement: Statement,
  ) {
    super(model, statement.start, statement.end);
  }

  mayMention(patterns: readonly RegExp[]): boolean {
    return patterns.every((pattern) => remember(this.matches, pattern, () => mayMention(this.model, this, pattern)));
  }

  /** Nothing is known about a statement with a syntax error, so its tree is empty. */
  protected parse(): SyntaxTree<JuliaSyntax> {
    const { model, start } = this;
    const tree = grammar.parse(model, this.statement.isUnclosed ? "" : model.file.slice(this), start);
    return tree.errors.length === 0 ? tree : { root: grammar.parse(model, "", start).root, errors: tree.errors };
  }
}
