import { blankOut, oncePer } from "../../../src/core/index.ts";
import { decoratorOf } from "../directives.ts";
import { argumentOf, positionalArguments } from "../expressions.ts";
import type { CythonModel } from "../model.ts";
import {
  type Declaration,
  declarationsIn,
  innermost,
  ownSignature,
  starsOf,
  type Variable,
} from "../names/declarations.ts";
import { companionOf, filesHolding, moduleFiles } from "../names/modules.ts";
import type { Entity } from "../names/resolve.ts";
import { ownerOf, scopeAround, scopeOf, topScope } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { type Statement, statementOf } from "../outline/statement.ts";
import { type CythonClass, classAt } from "./classes.ts";
import { parametersOf } from "./parameters.ts";

export interface Clause {
  /** `noexcept`, `except *`, `except +`, `except V` and `except? V`. */
  readonly kind: "noexcept" | "star" | "cpp" | "value" | "maybe";
  readonly value?: CythonNode | undefined;
  /** The `exception_clause`, or the expression of an `exceptval` decorator. */
  readonly syntax: CythonNode;
}

function clauseFrom(syntax: CythonNode): Clause {
  if (syntax.is("exception_clause")) {
    const value = syntax.field("value");
    if (value) return { kind: syntax.token("?") ? "maybe" : "value", value, syntax };
    if (syntax.token("noexcept")) return { kind: "noexcept", syntax };
    return { kind: syntax.token("+") ? "cpp" : "star", syntax };
  }
  const [value] = positionalArguments(syntax);
  const check = argumentOf(syntax, "check")?.type;
  if (value) return { kind: check === "true" ? "maybe" : "value", value, syntax };
  return { kind: check === "false" ? "noexcept" : "star", syntax };
}

/** A function, or the type of one, as it is written in one place. */
export class Signature {
  readonly statement: Statement;
  /** The outermost declarator; nothing for a `def` or a nameless function type. */
  readonly declarator: CythonNode | undefined;

  /** `syntax` is a `signature` or a `function_definition`. */
  constructor(readonly syntax: CythonNode) {
    this.statement = statementOf(syntax);
    for (let node = syntax.parent; node?.type === "declarator"; node = node.parent) this.declarator = node;
  }

  get isDef(): boolean {
    return this.syntax.type === "function_definition";
  }

  get name(): CythonNode | undefined {
    return (this.declarator ? innermost(this.declarator) : this.syntax).field("name");
  }

  /** A "type" is a function type without a star: a typedef, a parameter or a field. */
  get form(): "function" | "pointer" | "type" {
    if (this.isDef) return "function";
    const inner = this.syntax.parent?.field("inner");
    if (inner && starsOf(inner) > 0) return "pointer";
    const declaration = this.declarator?.parent?.is("init_declarator") ? this.declarator.parent.parent : undefined;
    if (!this.declarator || !declaration || ownSignature(this.declarator) !== this.syntax) return "type";
    const owner = ownerOf(this.statement);
    return declaration.token("ctypedef") || (owner?.role === "record" && !owner.node?.token("cppclass"))
      ? "type"
      : "function";
  }

  get hasBody(): boolean {
    return this.form === "function" && (this.statement.opensBlock || this.statement.node?.field("body") !== undefined);
  }

  /** Whether Cython code calls it as a C function. */
  get isC(): boolean {
    return !this.isDef || this.hasDecorator("cfunc") || this.hasDecorator("ccall");
  }

  get isCallableFromPython(): boolean {
    return this.form === "function" && (this.isDef ? !this.hasDecorator("cfunc") : this.statement.keyword === "cpdef");
  }

  get isExtern(): boolean {
    const isMarked = this.statement.node?.children.some((child) => child.is("modifier") && child.text === "extern");
    return isMarked || this.statement.ancestors.some(({ role }) => role === "extern");
  }

  /** Whether it is `public` or `api`, so that C code may call it by name. */
  get isForC(): boolean {
    const isMarked = ({ statement }: Signature) =>
      statement.node?.children.some((child) => child.is("modifier") && /^(?:public|api)$/.test(child.text));
    return this.form === "function" && this.halves.some(isMarked);
  }

  /** Whether no subclass can override the method, so that Cython calls it directly. */
  get isFinal(): boolean {
    const isInline = ({ statement }: Signature) => statement.node?.children.some(({ text }) => text === "inline");
    return (
      this.class?.hasDecorator("final") === true ||
      this.halves.some((half) => half.hasDecorator("final") || isInline(half))
    );
  }

  get isStatic(): boolean {
    return this.statement.decorators.some(({ node }) => /^(?:static|class)method$/.test(node?.children[0]?.text ?? ""));
  }

  get isWithGil(): boolean {
    return this.isDef ? this.hasDecorator("with_gil") : this.syntax.child("with_gil") !== undefined;
  }

  get isNogil(): boolean {
    if (this.syntax.token("nogil") || (this.form === "function" && this.hasDecorator("nogil"))) return true;
    const isNogilBlock = (block: Statement) =>
      /^(?:block|extern|record)$/.test(block.role) && block.node?.token("nogil") !== undefined;
    return (
      !this.isDef &&
      (this.statement.ancestors.some(isNogilBlock) || this.syntax.closest("c_block")?.token("nogil") !== undefined)
    );
  }

  /** As written. */
  get clause(): Clause | undefined {
    const syntax = this.isDef ? decoratorOf(this.statement, "exceptval") : this.syntax.child("exception_clause");
    return syntax && clauseFrom(syntax);
  }

  get returnsReference(): boolean {
    return this.syntax.parent?.token("&") !== undefined;
  }

  /** The class of which it is a method. */
  get class(): CythonClass | undefined {
    const owner = this.form === "function" ? ownerOf(this.statement) : undefined;
    return owner?.role === "class" ? classAt(owner) : undefined;
  }

  /** The named ones. */
  get parameters(): readonly Variable[] {
    return parametersOf(this.syntax).filter((parameter) => parameter !== undefined);
  }

  parameterAt(position: number): Variable | undefined {
    return parametersOf(this.syntax)[position];
  }

  /** Every declaration of the same function, in the `.pxd` and the `.pyx`, this one included. */
  get halves(): Signature[] {
    return halvesOf(this);
  }

  /** The half with the body. */
  get definition(): Signature | undefined {
    return this.hasBody ? this : this.halves.find(({ hasBody }) => hasBody);
  }

  hasDecorator(name: string): boolean {
    const decorator = decoratorOf(this.statement, name);
    return decorator !== undefined && positionalArguments(decorator)[0]?.type !== "false";
  }
}

const halvesOf = oncePer((signature: Signature): Signature[] => {
  const name = signature.name?.text;
  if (name === undefined || signature.form !== "function" || signature.isExtern) return [signature];
  const scopes = ownerOf(signature.statement)
    ? [scopeOf(signature.statement)]
    : filesHolding(moduleFiles(signature.statement.model), name).map(topScope);
  const declarations = signature.class?.ownMembers(name) ?? scopes.flatMap((scope) => scope.declared(name));
  const others = signaturesAmong(declarations);
  const halves = others.includes(signature) ? others : [signature, ...others];
  return halves.length > 1 || ownerOf(signature.statement) ? halves : [signature, ...templateHalvesOf(signature)];
});

/** The C functions at the top level of a file, extern ones apart. */
export const topFunctionsIn = oncePer((file: CythonModel): Signature[] =>
  topScope(file)
    .statements.filter(({ role }) => role === "function" || role === "declaration")
    .flatMap((line) => functionAt(line) ?? [])
    .filter(({ isC, isExtern }) => isC && !isExtern),
);

/** Whether a definition whose name has a placeholder may expand to one that a `.pxd` declares without a body. */
function mayExpandTo({ name, statement, syntax, hasBody }: Signature, declaration: Signature): boolean {
  const placeholders = name && hasBody ? statement.model.placeholdersIn(name) : [];
  if (!name || placeholders.length === 0 || declaration.hasBody) return false;
  const fixed = blankOut(statement.model.code, name, placeholders).replace(/ +/g, "\\w*");
  const countIn = (owner: CythonNode) => owner.field("parameters")?.children.length;
  const word = declaration.name?.text ?? "";
  return (
    new RegExp(`^${fixed}$`).test(word) &&
    countIn(syntax) === countIn(declaration.syntax) &&
    topScope(statement.model).declared(word).length === 0
  );
}

function templateHalvesOf(signature: Signature): Signature[] {
  const { model } = signature.statement;
  const companion = companionOf(model);
  if (!companion || !(signature.hasBody ? model : companion).isTemplate) return [];
  return topFunctionsIn(companion).filter((other) => mayExpandTo(signature, other) || mayExpandTo(other, signature));
}

export const signatureOf = oncePer((syntax: CythonNode) => new Signature(syntax));

export function signaturesAmong(entities: readonly (Entity | Declaration)[]): Signature[] {
  return entities.flatMap((entity) => (entity.kind === "function" ? signatureOf(entity.syntax) : []));
}

/** The function that a line defines or declares. */
export function functionAt(statement: Statement): Signature | undefined {
  const declaration = declarationsIn(statement)[0];
  return declaration?.kind === "function" ? signatureOf(declaration.syntax) : undefined;
}

/** The innermost function whose body holds the node. */
export function functionAround(node: CythonNode): Signature | undefined {
  const scope = scopeAround(node);
  return scope.owner && scope.isFunction ? functionAt(scope.owner) : undefined;
}
