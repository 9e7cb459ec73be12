import { readFileSync } from "node:fs";
import { Language, type Node, Parser, type Tree } from "web-tree-sitter";
import { once } from "../collections.ts";
import type { Unread } from "../language.ts";
import { MAX_PARSE_STEPS, MAX_TREE_DEPTH } from "../limits.ts";
import { packageFile } from "../package-files.ts";
import { type ParsedText, type Syntax, SyntaxNode } from "./node.ts";
import { ResidentCursor } from "./runtime.ts";

export interface SyntaxTree<S extends Syntax = Syntax> {
  readonly root: SyntaxNode<S>;
  /** Empty if the text was read whole. */
  readonly errors: readonly Unread[];
}

const ERROR_TYPE_ID = 0xffff;
/** Fixed by tree-sitter. */
const STEPS_BETWEEN_CALLBACKS = 100;

let copiedNodes = 0;

/** How many nodes this thread has made so far, which tells how much memory the trees have taken. */
export function nodesMade(): number {
  return copiedNodes;
}

/** One of the `.wasm` grammars, loaded when it first parses. `startParsers` must have finished by then. */
export class Grammar<S extends Syntax = Syntax> {
  isLoaded = false;
  private readonly load = once(() => {
    this.isLoaded = true;
    const wasm = readFileSync(packageFile(`parsers/${this.name}/${this.name}.wasm`));
    const language = Language.loadSync(new WebAssembly.Module(wasm));
    const named = language.types.map((_, id) => language.nodeTypeIsNamed(id));
    const dropped = language.types.map((type) => this.droppedTypes.includes(type));
    const [types, fields] = [language.types.map(interned), language.fields.map((name) => name && interned(name))];
    return { types, fields, named, dropped, parser: new Parser().setLanguage(language) };
  });

  constructor(
    private readonly name: string,
    /** Node types that trees leave out: comments and the like. */
    private readonly droppedTypes: readonly string[],
  ) {}

  /** Parses `text` as if it stood at `offset` in the file. */
  parse(model: S["model"], text: string, offset: number): SyntaxTree<S> {
    const { parser } = this.load();
    const parsed = { model, text, offset };
    let steps = 0;
    const progressCallback = () => {
      steps += STEPS_BETWEEN_CALLBACKS;
      return steps > MAX_PARSE_STEPS;
    };
    const tree = parser.parse(text, null, { progressCallback });
    if (!tree) {
      parser.reset();
      return refusal<S>(parsed, `parsing takes more than ${MAX_PARSE_STEPS / 1e6} million steps`);
    }
    try {
      const root = this.copy(tree, parsed);
      if (!root) return refusal<S>(parsed, `nested more than ${MAX_TREE_DEPTH} levels deep`);
      const { rootNode } = tree;
      return { root, errors: rootNode.hasError ? errorsIn(rootNode, offset) : [] };
    } finally {
      tree.delete();
    }
  }

  private copy(tree: Tree, parsed: ParsedText<S>): SyntaxNode<S> | undefined {
    const { types, fields, named, dropped } = this.load();
    const cursor = new ResidentCursor(tree);
    let isTooDeep = false;
    // A list that is cut from this one has no spare room, whereas one that grows would have room for 17.
    const pending: SyntaxNode<S>[] = [];
    const copyCurrent = (id: number, parent: SyntaxNode<S> | undefined, depth: number): SyntaxNode<S> => {
      const node = new SyntaxNode<S>(
        parsed,
        types[id] ?? "ERROR",
        named[id] ?? id === ERROR_TYPE_ID,
        fields[cursor.fieldId] ?? null,
        cursor.start + parsed.offset,
        cursor.end + parsed.offset,
        parent,
      );
      copiedNodes += 1;
      isTooDeep ||= depth > MAX_TREE_DEPTH;
      if (!node.isNamed || isTooDeep || !cursor.gotoFirstChild()) return node;
      const first = pending.length;
      do {
        const childId = cursor.typeId;
        if (!dropped[childId]) pending.push(copyCurrent(childId, node, depth + 1));
      } while (cursor.gotoNextSibling());
      cursor.gotoParent();
      node.allChildren = pending.splice(first);
      return node;
    };
    const root = copyCurrent(cursor.typeId, undefined, 0);
    cursor.delete();
    return isTooDeep ? undefined : root;
  }
}

/** V8 keeps one copy of each property name, as it does of literals, and compares two such strings by their address. */
function interned(text: string): string {
  return Object.keys({ [text]: true })[0] ?? text;
}

function refusal<S extends Syntax>(parsed: ParsedText<S>, reason: string): SyntaxTree<S> {
  const span = { start: parsed.offset, end: parsed.offset + parsed.text.length };
  const root = new SyntaxNode<S>(parsed, "ERROR", true, null, span.start, span.end, undefined);
  return { root, errors: [{ ...span, reason }] };
}

function errorsIn(node: Node, offset: number): Unread[] {
  const faulty = node.isError ? [] : node.children.filter((child) => child.hasError);
  if (faulty.length > 0) return faulty.flatMap((child) => errorsIn(child, offset));
  const reason = node.isMissing ? `syntax error: expected \`${node.type}\`` : "syntax error";
  return [{ start: node.startIndex + offset, end: node.endIndex + offset, reason }];
}
