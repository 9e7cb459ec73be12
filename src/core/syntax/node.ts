import { ANSWERS, type Answer, countLeading } from "../collections.ts";
import type { FileModel } from "../language.ts";
import { type Location, type SourceFile, type Span, spanAt } from "../source-file.ts";

/** A language's names for node types and fields, which are generated from its grammar, and its model. */
export interface Syntax {
  readonly type: string;
  readonly field: string;
  readonly model: FileModel;
}

/** What the nodes of one tree share. */
export interface ParsedText<S extends Syntax> {
  readonly model: S["model"];
  /** What the parser saw: the file's text from `offset` on, perhaps with parts hidden. */
  readonly text: string;
  readonly offset: number;
}

const NO_NODES: readonly never[] = [];
const isNamed = (node: { readonly isNamed: boolean }) => node.isNamed;

/**
 * A node copied out of tree-sitter. Unlike tree-sitter's own, it is cheap to read, keeps its identity, and needs
 * no freeing. Offsets are those of the whole file. Comments are left out.
 */
export class SyntaxNode<S extends Syntax = Syntax> implements Location {
  /** Every child, keywords and punctuation too. */
  allChildren: readonly SyntaxNode<S>[] = NO_NODES;
  [ANSWERS]: Answer | null = null;
  #children: readonly SyntaxNode<S>[] | undefined;

  constructor(
    private readonly parsed: ParsedText<S>,
    /** The grammar's name for the node; for a keyword or punctuation, its text. */
    readonly type: S["type"],
    readonly isNamed: boolean,
    /** The field of its parent that the node fills. */
    readonly fieldName: S["field"] | null,
    readonly start: number,
    readonly end: number,
    readonly parent: SyntaxNode<S> | undefined,
  ) {}

  get model(): S["model"] {
    return this.parsed.model;
  }

  get file(): SourceFile {
    return this.parsed.model.file;
  }

  /** What the parser saw. To copy code into an edit use `file.slice(node)`, which has the hidden parts too. */
  get text(): string {
    return this.parsed.text.slice(this.start - this.parsed.offset, this.end - this.parsed.offset);
  }

  /** The named children. */
  get children(): readonly SyntaxNode<S>[] {
    this.#children ??= this.allChildren.every(isNamed) ? this.allChildren : this.allChildren.filter(isNamed).slice();
    return this.#children;
  }

  get next(): SyntaxNode<S> | undefined {
    return this.sibling(1);
  }

  get previous(): SyntaxNode<S> | undefined {
    return this.sibling(-1);
  }

  field(name: S["field"]): SyntaxNode<S> | undefined {
    for (const child of this.allChildren) if (child.fieldName === name) return child;
    return undefined;
  }

  fields(name: S["field"]): SyntaxNode<S>[] {
    return this.allChildren.filter((child) => child.fieldName === name);
  }

  /** The first named child of one of these types. */
  child(...types: S["type"][]): SyntaxNode<S> | undefined {
    return this.allChildren.find((child) => child.isNamed && types.includes(child.type));
  }

  /** The first keyword or punctuation child with this text. */
  token(text: S["type"]): SyntaxNode<S> | undefined {
    return this.allChildren.find((child) => !child.isNamed && child.type === text);
  }

  is(...types: S["type"][]): boolean {
    // Read by index only, the list need not be made at all.
    for (let index = 0; index < types.length; index++) if (types[index] === this.type) return this.isNamed;
    return false;
  }

  contains(span: Span): boolean {
    return this.start <= span.start && span.end <= this.end;
  }

  /** The top of the node's tree. */
  get root(): SyntaxNode<S> {
    let root: SyntaxNode<S> = this;
    while (root.parent) root = root.parent;
    return root;
  }

  /** From the parent outwards. */
  ancestors(): SyntaxNode<S>[] {
    const ancestors = [];
    for (let node = this.parent; node; node = node.parent) ancestors.push(node);
    return ancestors;
  }

  /** The nearest ancestor of one of these types. */
  closest(...types: S["type"][]): SyntaxNode<S> | undefined {
    let node = this.parent;
    while (node && !types.includes(node.type)) node = node.parent;
    return node;
  }

  /** Visits this node and the named nodes below it, in source order. Returning `false` skips a node's children. */
  walk(visit: (node: SyntaxNode<S>) => unknown): void {
    if (visit(this) === false) return;
    for (const child of this.allChildren) if (child.isNamed) child.walk(visit);
  }

  /** The nodes of these types, this one included, in source order. */
  findAll(...types: S["type"][]): SyntaxNode<S>[] {
    const found: SyntaxNode<S>[] = [];
    this.walk((node) => {
      if (types.includes(node.type)) found.push(node);
    });
    return found;
  }

  /** The first node that passes the test, this one included. */
  find(test: (node: SyntaxNode<S>) => unknown): SyntaxNode<S> | undefined {
    if (test(this)) return this;
    for (const child of this.allChildren) {
      const found = child.isNamed ? child.find(test) : undefined;
      if (found) return found;
    }
    return undefined;
  }

  /** The smallest named node that holds `offset`. */
  nodeAt(offset: number): SyntaxNode<S> {
    return spanAt(this.children, offset)?.nodeAt(offset) ?? this;
  }

  /** The code without white space and comments, for asking whether two nodes are spelled alike. */
  get spelling(): string {
    return this.allChildren.length === 0 ? this.text : this.allChildren.map((child) => child.spelling).join(" ");
  }

  /** An S-expression, for tests and debugging. */
  toString(): string {
    const label = this.fieldName ? `${this.fieldName}: ` : "";
    const inside = this.children.length === 0 ? JSON.stringify(this.text) : this.children.join(" ");
    return `${label}(${this.type} ${inside})`;
  }

  private sibling(step: number): SyntaxNode<S> | undefined {
    const siblings = this.parent?.children;
    if (!siblings || !this.isNamed) return undefined;
    return siblings[
      siblings.indexOf(
        this,
        countLeading(siblings, ({ start }) => start < this.start),
      ) + step
    ];
  }
}
