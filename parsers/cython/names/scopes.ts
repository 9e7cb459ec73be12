import { countLeading, groupBy, once, oncePer, remember, type Span } from "../../../src/core/index.ts";
import { parametersOf } from "../functions/parameters.ts";
import type { CythonModel } from "../model.ts";
import type { CythonNode } from "../node.ts";
import { type Statement, statementOf } from "../outline/statement.ts";
import { type Declaration, declarationsIn, namesThatMayBeDeclared, type Variable } from "./declarations.ts";
import { isPlainReadAt, mayAssignAt, namesThatMayBeAssigned, plainParametersOf } from "./spotting.ts";

/** A place that gives a name a value. */
export interface Assignment {
  readonly target: CythonNode;
  /** An `assignment`, `augmented_assignment`, `init_declarator`, loop or the like. */
  readonly syntax: CythonNode;
  /** What the target receives, where that is one whole expression. */
  readonly value: CythonNode | undefined;
}

const TARGET_GROUPS = new Set(["expression_list", "tuple", "list", "parenthesized_expression", "list_splat"]);
const MAX_TEXT_SEARCHES = 200;

/** What a target receives, also as one of several in `a, b = x, y`. */
function valueFor(target: CythonNode, whole: CythonNode, syntax: CythonNode): CythonNode | undefined {
  if (syntax.is("named_expression")) return syntax.field("value");
  let value = syntax.is("assignment") ? syntax.field("right") : undefined;
  while (value?.type === "assignment") value = value.field("right");
  if (whole === target) return value;
  const isPairwise = value?.is("expression_list", "tuple") && value.children.length === whole.children.length;
  return isPairwise ? value?.children[whole.children.indexOf(target)] : undefined;
}

/** The assignment of which `target` is a target, if any. */
export function assignmentTo(target: CythonNode): Assignment | undefined {
  let whole = target;
  while (whole.parent && TARGET_GROUPS.has(whole.parent.type)) whole = whole.parent;
  const syntax = whole.parent;
  if (!syntax) return undefined;
  const isTarget = whole.fieldName === "left" && !syntax.type.endsWith("_operator");
  const isNamed = syntax.type === "named_expression" && whole.fieldName === "name";
  if (!isTarget && !isNamed && syntax.type !== "as_pattern_target") return undefined;
  return { target, syntax, value: valueFor(target, whole, syntax) };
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
  #searches = 0;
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

  private readonly headerWords = once(() => new Set(this.owner?.text.match(/[\w\x80-\uffff]+/g)));

  get parameters(): Variable[] {
    const header = this.owner && declarationsIn(this.owner)[0];
    return header?.kind === "function"
      ? parametersOf(header.syntax).filter((parameter) => parameter !== undefined)
      : [];
  }

  /** A search of the text spares the outline of most files, but after a few the index of names is cheaper. */
  mayDeclare(name: string): boolean {
    return ++this.#searches > MAX_TEXT_SEARCHES || this.model.code.includes(name);
  }

  /** Parameters, C declarations, definitions and imports. */
  declared(name: string): readonly Declaration[] {
    return remember(this.#declared, name, () => {
      const lines = this.linesThatMayDeclare(name);
      return [
        ...(this.isFunction && this.headerWords().has(name) ? this.parameters : []).filter(
          (parameter) => parameter.name === name,
        ),
        ...lines.flatMap((line) => declarationsByName(line).get(name) ?? []),
      ];
    });
  }

  /** Without parsing, and without parameters. */
  namesThatMayBeDeclared(): Iterable<string> {
    return this.candidates.keys();
  }

  /** Without parsing, and without parameters. */
  linesThatMayDeclare(name: string): readonly Statement[] {
    return (
      this.candidates.get(name.startsWith("operator") ? (/^operator(?=bool|\W)/.exec(name)?.[0] ?? name) : name) ?? []
    );
  }

  /** Its variables, but for parameters, with a name that passes the test. */
  variables(isWanted: (name: string) => boolean = () => true): Variable[] {
    const lines = this.owner && !this.owner.opensBlock ? [this.owner] : this.statements;
    const names = new Set([...this.candidates.keys(), ...lines.flatMap(namesThatMayBeAssigned)]);
    for (const parameter of this.isFunction && this.owner ? plainParametersOf(this.owner) : []) names.delete(parameter);
    return [...names].filter(isWanted).flatMap((name) => {
      const [declared = this.undeclared(name)[0]] = this.declared(name);
      return declared?.kind === "variable" && declared.origin !== "parameter" ? declared : [];
    });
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
        const line = this.ownLineAt(offset);
        const node = line && mayAssignAt(line, offset, name) ? this.model.nodeAt(offset) : undefined;
        const assignment = node?.type === "identifier" && scopeAround(node) === this ? assignmentTo(node) : undefined;
        return assignment && assignment.syntax.type !== "for_in_clause" ? assignment : [];
      }),
    );
  }

  /** A shortcut: whether a name stands where it can be neither assigned nor declared, nor part of a string. */
  surelyReads(name: string): boolean {
    return this.model.outline.occurrences(name, this.extent).some((offset) => {
      const line = this.ownLineAt(offset);
      return (
        line &&
        line !== this.owner &&
        !this.linesThatMayDeclare(name).includes(line) &&
        isPlainReadAt(line, offset, name)
      );
    });
  }

  private ownLineAt(offset: number): Statement | undefined {
    const line = this.model.outline.codeAt(offset);
    return line && (line === this.owner || ownerOf(line) === this.owner) ? line : undefined;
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

/** Those of `assignmentsOf` that stand in a stretch of code. */
export function assignmentsWithin({ start, end }: Span, variable: Variable): readonly Assignment[] {
  const all = assignmentsOf(variable);
  const before = (offset: number) => countLeading(all, ({ target }) => target.start < offset);
  return all.slice(before(start), before(end));
}

/** Everything that gives a variable a value in its own scope, apart from a parameter's default. */
export const assignmentsOf = oncePer((variable: Variable): readonly Assignment[] => {
  const { at, syntax, value, origin } = variable;
  const isInitialised = origin === "declared" && syntax?.type === "init_declarator" && value !== undefined;
  const later = homeOf(variable).assignments(variable.name);
  return isInitialised
    ? [{ target: at, syntax, value }, ...later]
    : later.filter((a) => a.value || !a.syntax.field("type"));
});
