import { groupBy, oncePer, remember, type Span } from "../../../src/core/index.ts";
import { functionAt } from "../functions/signature.ts";
import type { CythonModel } from "../model.ts";
import type { CythonNode } from "../node.ts";
import { type Statement, statementOf } from "../outline/statement.ts";
import { type Declaration, declarationsIn, namesThatMayBeDeclared, type Variable } from "./declarations.ts";

/** A place that gives a name a value. */
export interface Assignment {
  readonly target: CythonNode;
  /** An `assignment`, `augmented_assignment`, `init_declarator`, loop or the like. */
  readonly syntax: CythonNode;
  /** What the target receives, where that is one whole expression. */
  readonly value: CythonNode | undefined;
}

const TARGET_GROUPS = new Set(["expression_list", "tuple", "list", "parenthesized_expression", "list_splat"]);
const AFTER_TARGET = /[ \t]*(?:[-+*/%&|^<>@:]*=(?!=)|in\b|from\b|([,)\]]))/y;

/** The assignment of which `target` is a target, if any. */
export function assignmentTo(target: CythonNode): Assignment | undefined {
  let whole = target;
  while (whole.parent && TARGET_GROUPS.has(whole.parent.type)) whole = whole.parent;
  const syntax = whole.parent;
  if (!syntax) return undefined;
  const isTarget = whole.fieldName === "left" && !syntax.type.endsWith("_operator");
  const isNamed = syntax.type === "named_expression" && whole.fieldName === "name";
  if (!isTarget && !isNamed && syntax.type !== "as_pattern_target") return undefined;
  let value = syntax.type === "assignment" && whole === target ? syntax.field("right") : undefined;
  while (value?.type === "assignment") value = value.field("right");
  return { target, syntax, value };
}

const declarationsByName = oncePer((line: Statement) => groupBy(declarationsIn(line), ({ name }) => name));

const opensScope = ({ role }: Statement) =>
  role === "function" || role === "class" || role === "record" || role === "property";

/** The statement that opens the scope in which this one stands; nothing at the top level. */
export function ownerOf(statement: Statement): Statement | undefined {
  let owner = statement.parent;
  while (owner && !opensScope(owner)) owner = owner.parent;
  return owner;
}

/** The line of the function or class that holds the code at `offset`, without parsing. */
export function ownerAt(model: CythonModel, offset: number): Statement | undefined {
  const line = model.outline.codeAt(offset);
  const hasInlineBody =
    line && line.role !== "plain" && !line.opensBlock && /^[^=]*\([\s\S]*\)[^()[\]]*:/.test(line.text.slice(0, 2000));
  return hasInlineBody ? line : line && ownerOf(line);
}

/** The names of a function, a class, a struct or one file's top level. */
export class Scope {
  #candidates: Map<string, Statement[]> | undefined;
  readonly #declared = new Map<string, readonly Declaration[]>();
  readonly #assignments = new Map<string, readonly Assignment[]>();
  readonly #undeclared = new Map<string, readonly Variable[]>();

  constructor(
    readonly model: CythonModel,
    readonly owner: Statement | undefined,
  ) {}

  get isFunction(): boolean {
    return this.owner?.role === "function" || this.owner?.role === "declaration";
  }

  get extent(): Span {
    return this.owner?.extent ?? { start: 0, end: this.model.code.length };
  }

  /** Its own statements, without those of the scopes inside it. */
  get statements(): Statement[] {
    const all = this.model.outline.statements;
    const end = this.owner?.last.index ?? all.length;
    const own = [];
    let statement = all[(this.owner?.index ?? -1) + 1];
    for (; statement && statement.index <= end; ) {
      own.push(statement);
      statement = all[(opensScope(statement) ? statement.last : statement).index + 1];
    }
    return own;
  }

  /** Parameters, C declarations, definitions and imports. */
  declared(name: string): readonly Declaration[] {
    return remember(this.#declared, name, () => {
      const header = this.isFunction && this.owner?.text.includes(name) ? this.owner : undefined;
      const parameters = (header && functionAt(header)?.parameters) ?? [];

      const lines = this.linesThatMayDeclare(name);
      return [
        ...parameters.filter((parameter) => parameter.name === name),
        ...lines.flatMap((line) => declarationsByName(line).get(name) ?? []),
      ];
    });
  }

  /** Without parsing, and without parameters. */
  linesThatMayDeclare(name: string): readonly Statement[] {
    return (
      this.candidates.get(name.startsWith("operator") ? (/^operator(?=bool|\W)/.exec(name)?.[0] ?? name) : name) ?? []
    );
  }

  /** The variable that assignments alone create, if they do. */
  undeclared(name: string): readonly Variable[] {
    return remember(this.#undeclared, name, (): Variable[] => {
      const at = this.assignments(name)[0]?.target;
      const isOuter = (offset: number) =>
        /^(?:global|nonlocal)$/.test(this.model.outline.codeAt(offset)?.keyword ?? "");
      if (!at || (this.owner && this.model.outline.occurrences(name, this.extent).some(isOuter))) return [];
      return [{ kind: "variable", origin: "assigned", name, at, statement: statementOf(at) }];
    });
  }

  /** In order, without initial values in C declarations. */
  assignments(name: string): readonly Assignment[] {
    return remember(this.#assignments, name, () =>
      this.model.outline.occurrences(name, this.extent).flatMap((offset) => {
        const node = this.mayAssignAt(offset, name) ? this.model.nodeAt(offset) : undefined;
        const assignment = node?.type === "identifier" && scopeAround(node) === this ? assignmentTo(node) : undefined;
        return assignment && assignment.syntax.type !== "for_in_clause" ? assignment : [];
      }),
    );
  }

  private mayAssignAt(offset: number, name: string): boolean {
    const { code, outline } = this.model;
    const statement = outline.codeAt(offset);
    if (!statement || code[offset - 1] === ".") return false;
    if (statement !== this.owner && ownerOf(statement) !== this.owner) return false;
    AFTER_TARGET.lastIndex = offset + name.length;
    const after = AFTER_TARGET.exec(code);
    if (statement.keyword === "with" || statement.keyword === "except" || (after && !after[1])) return true;
    if (code[offset + name.length] === ":" && offset === statement.start) return true;
    return after !== null && (statement.keyword === "for" || /\s=\s|[\w)]=/.test(code.slice(offset, statement.end)));
  }

  private get candidates(): Map<string, Statement[]> {
    if (this.#candidates) return this.#candidates;
    this.#candidates = new Map();
    for (const statement of this.statements) {
      for (const name of namesThatMayBeDeclared(statement)) {
        const known = this.#candidates.get(name);
        if (!known) this.#candidates.set(name, [statement]);
        else if (known[known.length - 1] !== statement) known.push(statement);
      }
    }
    return this.#candidates;
  }
}

export const topScope = oncePer((model: CythonModel) => new Scope(model, undefined));

export const scopeInside = oncePer((owner: Statement) => new Scope(owner.model, owner));

/** The scope in which a line stands. */
export function scopeOf(statement: Statement): Scope {
  const owner = ownerOf(statement);
  return owner ? scopeInside(owner) : topScope(statement.model);
}

export function scopeAround(node: CythonNode): Scope {
  const statement = statementOf(node);
  const isInlineBody = statement.role !== "plain" && node.closest("block") !== undefined;
  return isInlineBody ? scopeInside(statement) : scopeOf(statement);
}

/** The scope that a variable belongs to. */
export function homeOf(variable: Variable): Scope {
  return variable.origin === "parameter" ? scopeInside(variable.statement) : scopeAround(variable.at);
}

/** Everything that gives a variable a value in its own scope, apart from a parameter's default. */
export function assignmentsOf(variable: Variable): readonly Assignment[] {
  const { at, syntax, value, origin } = variable;
  const isInitialised = origin === "declared" && syntax?.type === "init_declarator" && value !== undefined;
  const later = homeOf(variable).assignments(variable.name);
  return isInitialised
    ? [{ target: at, syntax, value }, ...later]
    : later.filter((a) => a.value || !a.syntax.field("type"));
}
