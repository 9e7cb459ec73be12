import {
  type FileModel,
  type Language,
  oncePer,
  type Project,
  type SourceFile,
  type Span,
  type Unread,
  WordPlaces,
} from "../../src/core/index.ts";
import type { CppNode } from "./node.ts";
import type { Item } from "./outline/items.ts";
import type { Macro } from "./outline/macro-definitions.ts";
import { byStart } from "./outline/mask.ts";
import { Outline } from "./outline/outline.ts";
import { CppRegion, regionsByRoot } from "./regions/region.ts";

/** One C++ or CUDA file. The questions about it are the functions of the modules beside this one. */
export class CppModel implements FileModel {
  #outline: Outline | undefined;
  #words: WordPlaces | undefined;
  #regionOf: ((origin: Item | Macro) => CppRegion) | undefined;
  #regions: readonly CppRegion[] | undefined;

  constructor(
    readonly file: SourceFile,
    readonly project: Project,
    readonly language: Language<CppModel>,
  ) {}

  get outline(): Outline {
    this.#outline ??= new Outline(this.file);
    return this.#outline;
  }

  /** Where a whole word stands in the file, be it in code or not. */
  offsetsOf(word: string): readonly number[] {
    this.#words ??= new WordPlaces(this.file.text);
    return this.#words.of(word);
  }

  /** The model of another file of the project. */
  other(path: string): CppModel | undefined {
    return path === this.file.path ? this : this.project.model(this.language, path);
  }

  /** An item in a macro's body lies in that macro's region. */
  regionOf(origin: Item | Macro): CppRegion {
    this.#regionOf ??= oncePer((key) => new CppRegion(this, key));
    return this.#regionOf(("kind" in origin && origin.source.macro) || origin);
  }

  regions(): readonly CppRegion[] {
    this.#regions ??= [...this.outline.allItems().filter(isParsed), ...this.outline.macros().filter(hasBody)]
      .map((origin) => this.regionOf(origin))
      .sort(byStart);
    return this.#regions;
  }

  regionsAt(offset: number): readonly CppRegion[] {
    if (!this.outline.isCode(offset)) return [];
    const macro = this.outline.macroAt(offset);
    return (macro ? [macro] : this.outline.itemsAt(offset).filter(isParsed)).map((origin) => this.regionOf(origin));
  }

  /** The smallest named node at `offset`, in the first configuration that has code there. Parses its region. */
  nodeAt(offset: number): CppNode | undefined {
    return this.regionsAt(offset)[0]?.tree.root.nodeAt(offset);
  }

  /** The region whose tree holds a node of this file. */
  regionHolding(node: CppNode): CppRegion | undefined {
    return regionsByRoot.get(node.root);
  }

  comments(): readonly Span[] {
    return this.outline.lexical.comments;
  }

  unread(): readonly Unread[] {
    return this.outline.faults();
  }
}

function isParsed({ kind }: Item): boolean {
  return kind !== "namespace" && kind !== "linkage";
}

function hasBody({ body }: Macro): boolean {
  return body.end > body.start;
}
