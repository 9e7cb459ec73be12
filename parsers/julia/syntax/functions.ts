import { oncePer } from "../../../src/core/index.ts";
import type { JuliaNode } from "../node.ts";
import { isKeyword } from "./assignments.ts";
import { bare, type MaybeNode, TUPLES } from "./expressions.ts";
import { macroOf, macrosAround, plain } from "./macros.ts";
import { resultsOf } from "./results.ts";

export interface Parameter {
  /** A name, or a tuple to take apart. Nothing for `::T`. */
  readonly pattern: MaybeNode;
  readonly type: MaybeNode;
  readonly initial: MaybeNode;
  readonly isKeyword: boolean;
  readonly isVararg: boolean;
}

/** A function in any spelling: long, short, an arrow or a `do` block. Macros count too. */
export interface Definition {
  readonly node: JuliaNode;
  /** `f` or `Base.f`; nothing if it is anonymous. */
  readonly name: MaybeNode;
  readonly parameters: readonly Parameter[];
  /** What its `where` clauses declare: `T`, `T <: Real`. */
  readonly typeParameters: readonly JuliaNode[];
  readonly returnType: MaybeNode;
  readonly body: MaybeNode;
}

const FUNCTION_NODES = ["function_definition", "macro_definition", "arrow_function_expression", "do_clause"];

export function definitionOf(node: JuliaNode): Definition | undefined {
  return node.type === "assignment" || FUNCTION_NODES.includes(node.type) ? readDefinition(node) : undefined;
}

const readDefinition = oncePer((node: JuliaNode): Definition | undefined => {
  const isShort = node.is("assignment");
  const body = node.field(isShort ? "right" : "body");
  const typeParameters: JuliaNode[] = [];
  let returnType: MaybeNode;
  let head = node.field(isShort ? "left" : "signature");
  while (head?.is("where_expression", "typed_expression", "parenthesized_expression")) {
    const [inner] = head.children;
    const isWrapper = inner?.is("call_expression", "where_expression", "tuple_expression");
    if (head.is("where_expression")) typeParameters.push(...declaredBy(head));
    else if (head.is("typed_expression") && isWrapper) returnType = head.field("type");
    else if (!isWrapper) break;
    head = inner;
  }
  if (isShort && (!head?.is("call_expression") || isKeyword(node))) return undefined;
  const definition = { node, typeParameters, returnType, body };
  if (head?.is("call_expression")) {
    const callee = head.field("function");
    const parameters = parametersIn(head.field("arguments"));
    // `(f::Functor)(x)` has a parameter for a name.
    if (!bare(callee)?.is("typed_expression", "unary_typed_expression"))
      return { ...definition, name: callee, parameters };
    return { ...definition, name: undefined, parameters: [...parameters, parameterOf(callee, true)] };
  }
  if (node.is("function_definition") && !head?.is(...LISTS)) return { ...definition, name: head, parameters: [] };
  const items = node.is("do_clause") ? node.fields("parameter") : [head];
  const parameters = head?.is(...LISTS) ? parametersIn(head) : items.map((item) => parameterOf(item, false));
  return { ...definition, name: undefined, parameters };
});

const LISTS = ["tuple_expression", "sequence_expression", "parenthesized_expression"] as const;

/** What one `where` declares. */
export function declaredBy(where: JuliaNode): readonly JuliaNode[] {
  const right = where.field("right");
  return right?.is("curly_expression") ? right.children : right ? [right] : [];
}

function parametersIn(list: MaybeNode): Parameter[] {
  const semicolon = list?.token(";")?.start ?? Number.POSITIVE_INFINITY;
  return list?.children.map((item) => parameterOf(item, item.start > semicolon)) ?? [];
}

function parameterOf(item: MaybeNode, isKeyword: boolean): Parameter {
  let [pattern, type, initial]: MaybeNode[] = [item];
  let isVararg = false;
  for (; pattern && !pattern.is("identifier", ...TUPLES); ) {
    if (pattern.is("assignment")) initial = pattern.field("right");
    else if (pattern.is("splat_expression")) isVararg = true;
    else if (pattern.is("typed_expression", "unary_typed_expression")) type = pattern.field("type");
    else if (!pattern.is("parenthesized_expression", "macrocall_expression", "where_expression")) break;
    pattern = pattern.is("unary_typed_expression") ? undefined : (macroOf(pattern)?.args ?? pattern.children)[0];
  }
  return { pattern, type, initial, isKeyword, isVararg };
}

export function positionalParameters({ parameters }: Definition): Parameter[] {
  return parameters.filter((parameter) => !parameter.isKeyword);
}

/** The functions around a node, innermost first. */
export function functionsAround(node: JuliaNode): Definition[] {
  return node.ancestors().flatMap((outer) => definitionOf(outer) ?? []);
}

/** Marked `@generated`, or with an `if @generated` branch. */
export function isGenerated({ node }: Definition): boolean {
  const asksIfGenerated = (inner: JuliaNode) => macroOf(inner.field("condition"), "@generated");
  return macrosAround(node, "@generated").length > 0 || node.find(asksIfGenerated) !== undefined;
}

/** The expressions whose value a function returns. */
export const returnedBy = oncePer(({ node, body }: Definition): JuliaNode[] => {
  const returns = (body?.findAll("return_statement") ?? []).filter((exit) => functionsAround(exit)[0]?.node === node);
  return [body, ...returns.map((exit) => exit.children[0])]
    .flatMap(resultsOf)
    .filter((result) => !plain(result)?.is("return_statement"));
});
