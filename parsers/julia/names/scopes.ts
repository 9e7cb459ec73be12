import { countLeading, groupBy, oncePer, type Span } from "../../../src/core/index.ts";
import type { JuliaNode } from "../node.ts";
import type { Call } from "../syntax/calls.ts";
import type { MaybeNode } from "../syntax/expressions.ts";
import type { Local, Write } from "./locals.ts";
import { Resolver } from "./resolver.ts";

export type { Local, Write };

const resolve = oncePer((root: JuliaNode) => new Resolver(root));

/** The local variable that an identifier stands for. Nothing for a global. */
export function localOf(name: MaybeNode): Local | undefined {
  return name?.type === "identifier" ? resolve(name.root).locals.get(name) : undefined;
}

/** Whether a call is of a local variable or of a field of one, whatever function of Base has the same name. */
export function callsLocal({ callee }: Call): boolean {
  return localOf(callee.is("field_expression") ? callee.field("value") : callee) !== undefined;
}

/** What an identifier does to its variable, local or global, unless it only reads it. */
export function writeAt(name: JuliaNode): Write | undefined {
  return resolve(name.root).writes.get(name);
}

/** False for the name of a field or of a keyword argument. */
export function isVariable(name: JuliaNode): boolean {
  return resolve(name.root).locals.has(name);
}

/** The local variable that `name` would stand for if it were written where `near` is. */
export function localNamed(name: string, near: JuliaNode): Local | undefined {
  const visible = localsByName(near.root)
    .get(name)
    ?.filter(({ scope }) => scope.contains(near));
  return visible?.reduce(
    (inner: Local | undefined, local) => (inner && local.scope.contains(inner.scope) ? inner : local),
    undefined,
  );
}

const localsByName = oncePer((root: JuliaNode) => groupBy(localsIn(root), (local) => local.writes[0]?.name.text));

export const localsIn = oncePer((root: JuliaNode): Local[] =>
  [...new Set(resolve(root).locals.values())].flatMap((local) => local ?? []),
);

/** The writes of a variable that lie in a stretch of code. */
export function writesIn({ writes }: Local, { start, end }: Span): Write[] {
  return writes.slice(
    countLeading(writes, ({ name }) => name.start < start),
    countLeading(writes, ({ name }) => name.start < end),
  );
}

/** Those of some nodes, which are in source order, that lie in a stretch of code. */
export function within(nodes: readonly JuliaNode[], { start, end }: Span): JuliaNode[] {
  return nodes.slice(
    countLeading(nodes, (node) => node.start < start),
    countLeading(nodes, (node) => node.start < end),
  );
}
