import {
  countLeading,
  type FileModel,
  type Language,
  type Project,
  type SourceFile,
  type Span,
  type Unread,
} from "../../src/core/index.ts";
import type { CythonNode } from "./node.ts";
import { Outline } from "./outline/outline.ts";
import type { Statement } from "./outline/statement.ts";
import { hidePlaceholders, type Placeholder, type Template } from "./outline/template.ts";

/**
 * One Cython file. Questions about its code are functions of a node, in the folders beside this file: `resolve`,
 * `typeOf`, `directiveAt`, `signatureOf` and so on.
 */
export class CythonModel implements FileModel {
  /** "pyx", "pxd" or "pxi", for a template too. A `.py` counts as a "pyx". */
  readonly kind: string;
  readonly isPython: boolean;
  readonly isTemplate: boolean;
  #template: Template | undefined;
  #outline: Outline | undefined;

  constructor(
    readonly file: SourceFile,
    readonly project: Project,
    /** Handed in, so that nothing which a model imports has to import its language. */
    readonly language: Language<CythonModel>,
  ) {
    const [, kind = "", suffix] = /\.(\w+?)(\.in|\.tp)?$/.exec(file.path) ?? [];
    this.isPython = kind === "py";
    this.kind = this.isPython ? "pyx" : kind;
    this.isTemplate = suffix !== undefined || file.path.endsWith(`.templ.${kind}`);
  }

  /** The file's text, with a template's placeholders hidden. */
  get code(): string {
    return this.isTemplate ? this.template.code : this.file.text;
  }

  get outline(): Outline {
    this.#outline ??= new Outline(this);
    return this.#outline;
  }

  /** Another Cython file of the project. */
  other(path: string): CythonModel | undefined {
    return this.project.model(this.language, path);
  }

  regions(): readonly Statement[] {
    return this.outline.statements;
  }

  regionsAt(offset: number): readonly Statement[] {
    const statement = this.outline.codeAt(offset);
    return statement ? [statement] : [];
  }

  comments(): readonly Span[] {
    return this.outline.comments;
  }

  unread(): readonly Unread[] {
    return [...(this.isTemplate ? this.template.faults : []), ...this.outline.faults()];
  }

  /** The smallest node at `offset`; nothing in a comment, a string or a line with a syntax error. */
  nodeAt(offset: number): CythonNode | undefined {
    const statement = this.outline.codeAt(offset);
    return statement?.node && statement.tree.root.nodeAt(offset);
  }

  /** The identifiers with this name. Parses only the lines that hold one. */
  identifiers(name: string, within?: Span): CythonNode[] {
    const nodes = this.outline.occurrences(name, within).flatMap((offset) => this.nodeAt(offset) ?? []);
    return nodes.filter((node) => node.type === "identifier");
  }

  placeholdersIn({ start, end }: Span): readonly Placeholder[] {
    if (!this.isTemplate) return [];
    const { placeholders } = this.template;
    return placeholders.slice(
      countLeading(placeholders, (placeholder) => placeholder.end <= start),
      countLeading(placeholders, (placeholder) => placeholder.start < end),
    );
  }

  private get template(): Template {
    this.#template ??= hidePlaceholders(this.file.text);
    return this.#template;
  }
}
