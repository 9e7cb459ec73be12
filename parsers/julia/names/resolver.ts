/** Resolves the names of one top-level statement by Julia's scope rules. */

import type { JuliaNode } from "../node.ts";
import { isBroadcast, isKeyword } from "../syntax/assignments.ts";
import { bare, type MaybeNode, operationOf, TUPLES } from "../syntax/expressions.ts";
import { type Definition, declaredBy, definitionOf } from "../syntax/functions.ts";
import { macroGiven, macroOf, TASK_MACROS } from "../syntax/macros.ts";
import { isInGenerator, type Local, outsideQuote, Scope, type Write } from "./locals.ts";

const SCOPING_MACROS = ["@testset", "@setup_workload", "@compile_workload", ...TASK_MACROS];

export class Resolver {
  readonly locals = new Map<JuliaNode, Local | undefined>();
  readonly writes = new Map<JuliaNode, Write>();
  private readonly scopes: Scope[] = [];
  private readonly parameters = new Set<Local | undefined>();

  constructor(root: JuliaNode) {
    this.visit(root, this.open(root, undefined, "global"));
    // Outer scopes come first: an assignment anywhere in one, even further down, claims the name.
    for (const scope of this.scopes) {
      for (const name of scope.mentions) {
        if (this.writes.has(name) && !this.owner(name.text, scope)) scope.declare(name.text);
      }
    }
    const mentions = this.scopes.flatMap((scope) => scope.mentions.map((name) => ({ name, scope })));
    for (const { name, scope } of mentions.sort((a, b) => a.name.start - b.name.start)) {
      const local = this.owner(name.text, scope)?.names.get(name.text);
      const write = this.writes.get(name);
      this.locals.set(name, local);
      if (write) local?.writes.push(write);
      if (!write || write.kind === "update") local?.reads.push(name);
    }
  }

  private owner(name: string, from: Scope): Scope | undefined {
    let seesOnlyParameters = false;
    for (let scope: Scope | undefined = from; scope && scope.kind !== "global"; scope = scope.parent) {
      if (scope.names.has(name) && (!seesOnlyParameters || this.parameters.has(scope.names.get(name)))) return scope;
      if (scope.kind === "quote") break;
      seesOnlyParameters ||= scope.kind === "generated";
    }
    return undefined;
  }

  private open(node: JuliaNode, parent: Scope | undefined, kind?: Scope["kind"]): Scope {
    const scope = new Scope(node, parent, kind);
    this.scopes.push(scope);
    return scope;
  }

  private visitAll(nodes: readonly MaybeNode[], scope: Scope): void {
    for (const node of nodes) if (node) this.visit(node, scope);
  }

  private visit(node: JuliaNode, scope: Scope): void {
    if (node.type === "identifier") scope.mentions.push(node);
    if (node.allChildren.length === 0) return;
    const definition = definitionOf(node);
    if (definition) this.visitFunction(definition, scope);
    else this.visitAll(...this.enter(node, scope));
  }

  /** Deals with what a node binds, and gives the rest of it with the scope that it is in. */
  private enter(node: JuliaNode, scope: Scope): [readonly MaybeNode[], Scope] {
    const { children } = node;
    const [first] = children;
    switch (node.type) {
      case "assignment":
      case "compound_assignment_expression":
        return [this.assign(node, scope), scope];
      case "field_expression":
        return [children.filter((child) => child === first || !child.is("identifier")), scope];
      case "local_statement":
      case "global_statement":
        return [this.declareAll(node, scope), scope];
      case "let_statement":
        return [
          [node.field("body")],
          node.fields("binding").reduce((outer, item) => this.let(item, node, outer), this.open(node, scope)),
        ];
      case "for_statement":
      case "generator":
        return this.loop(node, scope);
      case "try_statement":
        for (const part of children) this.visit(part, this.open(part, scope));
        return [[], scope];
      case "catch_clause":
        this.bind(node.field("parameter"), scope, { kind: "parameter", node }, true);
        return [[node.field("body")], scope];
      case "while_statement":
        return [children, this.open(node, scope)];
      case "where_expression":
        return [[first], this.bindTypes(declaredBy(node), node, this.open(node, scope))];
      case "struct_definition":
      case "abstract_definition":
      case "primitive_definition":
        return this.defineType(node, scope);
      case "module_definition":
        return [[node.field("body")], this.open(node, undefined, "global")];
      case "quote_statement":
      case "quote_expression":
        return [children, this.open(node, scope, isInGenerator(scope) ? "generated" : "quote")];
      case "interpolation_expression":
        return [children, outsideQuote(scope)];
      case "macrocall_expression":
        if (macroOf(node, "@eval")) return [children, this.open(node, scope, "global")];
        return [children, macroOf(node, ...SCOPING_MACROS) ? this.open(node, scope) : scope];
      default:
        return [children, scope];
    }
  }

  private assign(node: JuliaNode, scope: Scope): MaybeNode[] {
    const { left, operator, right } = operationOf(node) ?? {};
    if (operator === "=" && isKeyword(node)) return [right];
    if (isBroadcast(node)) return [left, right];
    if (bare(left)?.token(";") || macroGiven(node, "@unpack")) {
      for (const name of namesIn(left)) this.bind(name, scope, { kind: "assignment", node, fieldOf: right });
      return [right];
    }
    this.bind(left, scope, operator === "=" ? { kind: "assignment", node, value: right } : { kind: "update", node });
    return [right];
  }

  private declareAll(node: JuliaNode, scope: Scope): MaybeNode[] {
    const [first] = node.children;
    const statement = first?.is("const_statement") ? first.children[0] : first;
    const assigned = statement?.field("left");
    const name = statement && definitionOf(statement)?.name;
    for (const variable of namesIn(name ?? assigned ?? statement)) {
      if (node.is("global_statement")) scope.names.set(variable.text, undefined);
      else scope.declare(variable.text);
    }
    if (name || assigned) return [statement];
    this.bind(statement, scope, { kind: "declaration", node });
    return [];
  }

  private let(item: JuliaNode, node: JuliaNode, outer: Scope): Scope {
    const scope = this.open(node, outer);
    const { left = item, right } = operationOf(item, "=") ?? {};
    if (definitionOf(item)) {
      this.visit(item, scope);
      return scope;
    }
    this.visitAll([right], outer);
    this.bind(left, scope, { kind: right ? "assignment" : "declaration", node: item, value: right }, true);
    return scope;
  }

  private loop(node: JuliaNode, outer: Scope): [MaybeNode[], Scope] {
    let scope = outer;
    const parts = node.children.flatMap((child) => (child.is("for_clause") ? child.children : [child]));
    for (const binding of parts.filter((part) => part.is("for_binding"))) {
      const value = binding.field("right");
      this.visitAll([value], scope);
      scope = this.open(node, scope);
      this.bind(binding.field("left"), scope, { kind: "loop", node: binding, value }, !binding.token("outer"));
    }
    return [parts.filter((part) => !part.is("for_binding")), scope];
  }

  private defineType(node: JuliaNode, outer: Scope): [MaybeNode[], Scope] {
    this.bind(
      node.field("name")?.find((part) => part.is("identifier")),
      outer,
      { kind: "definition", node },
    );
    const head = operationOf(node.field("name"), "<:")?.left ?? node.field("name");
    const parameters = head?.is("parametrized_type_expression") ? head.children.slice(1) : [];
    const members = node.field("body")?.children ?? [];
    const code = members.map((member) =>
      member.is("assignment") && !definitionOf(member) ? member.field("right") : member,
    );
    return [code, this.bindTypes(parameters, node, this.open(node, outer))];
  }

  private visitFunction({ node, name, parameters, typeParameters, returnType, body }: Definition, outer: Scope): void {
    const isConstructor = outer.node.is("struct_definition");
    if (!node.is("macro_definition") && !isConstructor) this.bind(name, outer, { kind: "definition", node });
    const scope = this.bindTypes(typeParameters, node, this.open(node, outer));
    for (const { pattern, type, initial, isVararg } of parameters) {
      this.bind(pattern, scope, { kind: "parameter", node, type: isVararg ? undefined : type }, true);
      this.visitAll([type, initial], scope);
    }
    for (const local of scope.names.values()) this.parameters.add(local);
    this.visitAll([returnType, body], scope);
  }

  private bindTypes(declarations: readonly JuliaNode[], node: JuliaNode, scope: Scope): Scope {
    for (const declaration of declarations) {
      const { left = declaration, operator, right } = operationOf(declaration, "<:", ">:") ?? {};
      const name = operationOf(left, "<:")?.right ?? left;
      this.bind(name, scope, { kind: "type parameter", node, type: operator === "<:" ? right : undefined }, true);
      this.visitAll([right], scope);
    }
    return scope;
  }

  /** Records the writes of a left-hand side. Whatever else it holds, as in `a[i] = x`, is read. */
  private bind(pattern: MaybeNode, scope: Scope, write: Omit<Write, "name">, isNew = false): void {
    const node = bare(pattern);
    const { kind, value } = write;
    if (node?.is("identifier")) {
      if (node.text === "_") return;
      if (isNew) scope.declare(node.text);
      scope.mentions.push(node);
      this.writes.set(node, { ...write, name: node });
    } else if (node?.is("typed_expression")) {
      this.visitAll([node.field("type")], scope);
      this.bind(node.field("value"), scope, { ...write, type: node.field("type") }, isNew);
    } else if (node?.is("parametrized_type_expression") && kind === "assignment" && scope.kind === "global") {
      this.bind(node.field("value"), scope, write);
    } else if (node?.is(...TUPLES, "splat_expression")) {
      const whole = kind === "assignment" && !node.token(";") && !hasSplat(node) ? bare(value) : undefined;
      const values = whole?.is(...TUPLES) && !hasSplat(whole) ? whole.children : undefined;
      for (const [index, item] of node.children.entries()) {
        const partOf = whole && !values ? { whole, index } : undefined;
        this.bind(item, scope, { kind, node: write.node, value: values?.[index], partOf }, isNew);
      }
    } else this.visitAll([node], scope);
  }
}

function hasSplat(node: JuliaNode): boolean {
  return [node, ...node.children].some((item) => item.is("splat_expression"));
}

function namesIn(pattern: MaybeNode): JuliaNode[] {
  if (pattern?.is("identifier")) return [pattern];
  if (pattern?.is("typed_expression")) return namesIn(pattern.field("value"));
  return pattern?.is(...TUPLES, "parenthesized_expression") ? pattern.children.flatMap(namesIn) : [];
}
