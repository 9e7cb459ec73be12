import {
  type FileModel,
  Grammar,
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
  WordPlaces,
} from "../../src/core/index.ts";
import type { JuliaNode, JuliaSyntax } from "./node.ts";
import type { NodeType } from "./node-types.ts";
import type { Glance } from "./outline/glances.ts";
import { kindOf, type StatementKind } from "./outline/heads.ts";
import { endOfNext, isWordCharacter } from "./outline/literals.ts";
import { type ModuleHeader, outlineOf, type Statement } from "./outline/outline.ts";

export const grammar = new Grammar<JuliaSyntax>("julia", ["comment"]);

/** One Julia file. What its code means is asked of the functions in this folder, which take its nodes. */
export class JuliaModel implements FileModel {
  readonly outline = once(() => outlineOf(this.file.text));
  readonly kinds = once(() => this.outline().statements.map((statement) => kindOf(this.file.text, statement)));
  private readonly offsets = new Map<string, readonly number[]>();
  private readonly words = once(() => new WordPlaces(this.file.text));
  private readonly regionOf = oncePer((statement: Statement) => new JuliaRegion(this, statement));

  constructor(
    readonly file: SourceFile,
    readonly project: Project,
  ) {}

  regions(): readonly JuliaRegion[] {
    return this.outline().statements.map(this.regionOf);
  }

  /** The statements that may be of these kinds. */
  regionsOfKind(...kinds: StatementKind[]): JuliaRegion[] {
    const { statements } = this.outline();
    const isWanted = (_: Statement, index: number) => kinds.includes(this.kinds()[index] ?? "other");
    return (this.project.usesShortcuts ? statements.filter(isWanted) : statements).map(this.regionOf);
  }

  /** The statements that may assign something outside any function. */
  regionsAssigning(): JuliaRegion[] {
    return this.regionsOfKind("assignment", "other").filter((region) => region.mayMention(EQUALS));
  }

  regionsAt(offset: number): readonly JuliaRegion[] {
    const statement = spanAt(this.outline().statements, offset);
    return statement && this.isCode(offset) ? [this.regionOf(statement)] : [];
  }

  /** False in a comment, and in the text of a string. */
  isCode(offset: number): boolean {
    const { comments, texts } = this.outline();
    return !spanAt(comments, offset) && !spanAt(texts, offset);
  }

  comments(): readonly Span[] {
    return this.outline().comments;
  }

  unread(): readonly Unread[] {
    return this.outline().unread;
  }

  /** The regions in whose code all the patterns match, the rarest first. With shortcuts off, all regions. */
  regionsMentioning(word: RegExp, ...others: RegExp[]): JuliaRegion[] {
    if (!this.project.usesShortcuts) return [...this.regions()];
    const regions: JuliaRegion[] = [];
    const search = everyMatchOf(word);
    const { text } = this.file;
    for (let at = endOfNext(search, text, 0); at >= 0; at = endOfNext(search, text, at)) {
      const [region] = this.regionsAt(at - 1);
      if (region?.mayMention(...others)) regions.push(region);
      at = region?.end ?? at;
    }
    return regions;
  }

  /** Whether the region at `offset` could matter, going by its words. */
  mayMentionAround(offset: number, ...patterns: RegExp[]): boolean {
    return this.regionsAt(offset).some((region) => region.mayMention(...patterns));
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
    for (const start of remember(this.offsets, name, () => this.words().of(name))) {
      const end = start + name.length;
      if (isWordCharacter(text[end]) && text[end] !== "!") continue;
      const [region] = this.regionsAt(start);
      if (!region || (glance && this.project.usesShortcuts && !glance(region, { start, end }))) continue;
      const node = this.tokenAt(start, name);
      if (node) yield node;
    }
  }

  /** The node of a name, unless it stands in a comment, a string or a longer name. */
  tokenAt(start: number, name: string): JuliaNode | undefined {
    const node = this.regionsAt(start)[0]?.tree.root.nodeAt(start);
    return node?.end === start + name.length && (node.start === start || node.is("import_path")) ? node : undefined;
  }
}

const EQUALS = /(?<![=!<>])=(?![=>])/;
const everyMatchOf = oncePer((pattern: RegExp) => new RegExp(pattern, `${pattern.flags}g`));

/** A pattern for any of these names, as a whole word. It matches nothing if there are none. */
export function anyOf(names: Iterable<string>): RegExp {
  const escaped = [...new Set(names)].map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const choice = escaped.filter(Boolean).join("|");
  // A search skips ahead much faster with `\b`, which holds only before an ASCII word.
  const boundary = escaped.every((name) => /^\w/.test(name)) ? "\\b" : "(?<!\\w)";
  return new RegExp(choice ? `${boundary}(?:${choice})(?!\\w)` : "^(?!)");
}

/** The nodes of these types in some regions. */
export function nodesIn(regions: readonly JuliaRegion[], ...types: NodeType[]): JuliaNode[] {
  return regions.flatMap(({ tree }) => tree.root.findAll(...types));
}

export class JuliaRegion extends Region<JuliaSyntax> {
  constructor(
    model: JuliaModel,
    readonly statement: Statement,
  ) {
    super(model, statement.start, statement.end);
  }

  get kind(): StatementKind {
    return kindOf(this.model.file.text, this.statement);
  }

  /** Whether each pattern matches in the code, outside comments and strings. With shortcuts off, it may. */
  mayMention(...patterns: RegExp[]): boolean {
    return !this.model.project.usesShortcuts || patterns.every((pattern) => this.hasInCode(everyMatchOf(pattern)));
  }

  private hasInCode(search: RegExp): boolean {
    const text = this.model.file.slice(this);
    let at = endOfNext(search, text, 0);
    while (at >= 0 && !this.model.isCode(this.start + at - 1)) at = endOfNext(search, text, at);
    return at >= 0;
  }

  /** Nothing is known about a statement with a syntax error, so its tree is empty. */
  protected parse(): SyntaxTree<JuliaSyntax> {
    const { model, start } = this;
    const tree = grammar.parse(model, this.statement.isUnclosed ? "" : model.file.slice(this), start);
    return tree.errors.length === 0 ? tree : { root: grammar.parse(model, "", start).root, errors: tree.errors };
  }
}
