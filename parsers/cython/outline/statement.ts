import { blankOut, Grammar, Region, type SourceFile, type Span, type SyntaxTree } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import type { CythonNode, CythonSyntax } from "../node.ts";

export const grammar = new Grammar<CythonSyntax>("cython", ["comment", "line_continuation"]);

/** What a line is, as far as its first words tell. A C function with its body on the same line is a "declaration". */
type Role =
  "function" | "class" | "property" | "record" | "enum" | "fused" | "extern" | "block" | "declaration" | "plain";

const WORD = /\w*/y;
const DECLARED_WORD = /(?:c(?:p?|type)def\b\s*)?(?:(?:public|api|readonly|extern|inline|packed|nogil)\b\s*)*(\w+|:)?/y;
const NEVER_IMPLIED = /(?:c(?:p?|type)def|def|pass|IF|ELIF|ELSE|DEF|include|from|c?import)\b|@|[rbuRBU]{0,2}["']/y;
const DECLARED_ROLES = new Map<string | undefined, Role>([
  ["class", "class"],
  ["struct", "record"],
  ["union", "record"],
  ["cppclass", "record"],
  ["enum", "enum"],
  ["fused", "fused"],
  ["from", "extern"],
  [":", "block"],
]);
const NO_STATEMENTS: readonly Statement[] = Object.freeze([]);
const statementsByRoot = new WeakMap<CythonNode, Statement>();

/** One logical line, with the lines indented below it. Each line is parsed alone, when first asked for. */
export class Statement extends Region<CythonSyntax> {
  /** The last statement of the block that this one opens, at any depth. */
  last: Statement = this;
  /** Siblings. */
  previous: Statement | undefined;
  next: Statement | undefined;
  /** The block that gives the line its meaning: the parent, apart from compile-time `IF`. */
  readonly container: Statement | undefined;
  #role: Role | undefined;
  #keyword: string | undefined;

  constructor(
    model: CythonModel,
    start: number,
    end: number,
    readonly indent: number,
    /** Its place in `Outline.statements`. */
    readonly index: number,
    readonly parent: Statement | undefined,
  ) {
    super(model, start, end);
    const isConditional = parent && model.code.charCodeAt(parent.start) < 97 && /^(?:IF|EL)/.test(parent.keyword);
    this.container = isConditional ? parent.container : parent;
    // From the outside in, so that asking for a role never recurses further than the container.
    if (parent) parent.#role ??= parent.findRole();
  }

  get file(): SourceFile {
    return this.model.file;
  }

  /** The line, with a template's placeholders hidden. */
  get text(): string {
    return this.model.code.slice(this.start, this.end);
  }

  /** The line and its block. */
  get extent(): Span {
    return { start: this.start, end: this.last.end };
  }

  /** The first word. */
  get keyword(): string {
    this.#keyword ??= this.match(WORD)?.[0] ?? "";
    return this.#keyword;
  }

  get role(): Role {
    this.#role ??= this.findRole();
    return this.#role;
  }

  get opensBlock(): boolean {
    return this.model.code[this.end - 1] === ":";
  }

  /** The statements of its block, at any depth, in order. */
  get descendants(): readonly Statement[] {
    return this.last === this
      ? NO_STATEMENTS
      : this.model.outline.statements.slice(this.index + 1, this.last.index + 1);
  }

  /** From the parent outwards. */
  get ancestors(): Statement[] {
    const ancestors = [];
    for (let block = this.parent; block; block = block.parent) ancestors.push(block);
    return ancestors;
  }

  /** The decorator lines above it. */
  get decorators(): Statement[] {
    const lines = [];
    for (let line = this.previous; line && this.model.code[line.start] === "@"; line = line.previous) lines.push(line);
    return lines;
  }

  protected parse(): SyntaxTree<CythonSyntax> {
    const tree = this.parseLine();
    statementsByRoot.set(tree.root, this);
    return tree;
  }

  /** The line's first node; nothing if the line has a syntax error. */
  get node(): CythonNode | undefined {
    return this.tree.errors.length === 0 ? this.tree.root.children[0] : undefined;
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.start;
    return pattern.exec(this.model.code);
  }

  /** Tells the grammar what the block makes of this line. */
  private get marker(): string {
    const role = this.container?.role;
    const isImplied = role === "extern" || role === "block" || role === "record" || role === "enum";
    if ((!isImplied && role !== "fused") || this.match(NEVER_IMPLIED)) return "";
    return isImplied ? "\x01" : "\x02";
  }

  private findRole(): Role {
    const { keyword } = this;
    if (keyword === "cdef" || keyword === "cpdef" || keyword === "ctypedef" || this.marker === "\x01") {
      return DECLARED_ROLES.get(this.match(DECLARED_WORD)?.[1]) ?? (this.opensBlock ? "function" : "declaration");
    }
    if (keyword === "def" || (keyword === "async" && /^async\s+def\b/.test(this.text))) return "function";
    return keyword === "class" || (keyword === "property" && this.opensBlock) ? keyword : "plain";
  }

  private parseLine(): SyntaxTree<CythonSyntax> {
    const { marker, model } = this;
    const read = (text: string) => grammar.parse(this.model, marker + text, this.start - marker.length);
    let tree = read(this.text);
    const placeholders = tree.errors.length > 0 ? model.placeholdersIn(this) : [];
    // A placeholder that is no name may stand for a keyword that opens a branch, or for nothing.
    for (const text of placeholders.length > 0 ? ["if", ""] : []) {
      const blanks = placeholders.map((span) => ({ ...span, text: span.start === this.start ? text : "" }));
      const retried = read(blankOut(model.code, this, text ? blanks.slice(0, 1) : blanks));
      if (retried.errors.length === 0) return retried;
    }
    if (tree.errors.length > 0) {
      const reason = placeholders.length > 0 ? "the line cannot be read without expanding the template" : undefined;
      const inLine = (offset: number) => Math.max(offset, this.start);
      const errors = tree.errors.map((e) => ({
        start: inLine(e.start),
        end: inLine(e.end),
        reason: reason ?? e.reason,
      }));
      tree = { root: tree.root, errors };
    }
    return tree;
  }
}

export function statementOf(node: CythonNode): Statement {
  const statement = statementsByRoot.get(node.root);
  if (!statement) throw new Error("the node is not from a Cython statement");
  return statement;
}

/** The statements whose block holds the node, innermost first. A body on its header's line counts. */
export function blocksAround(node: CythonNode): Statement[] {
  const statement = statementOf(node);
  return node.closest("block") ? [statement, ...statement.ancestors] : statement.ancestors;
}

/** The nodes of a statement's block, whether on its own line or below. Parses them all. */
export function bodyOf(statement: Statement): CythonNode[] {
  const inline = statement.node?.field("body");
  return inline ? [inline] : statement.descendants.map(({ tree }) => tree.root);
}
