import { groupBy, oncePer } from "../../src/core/index.ts";
import type { Call, MaybeNode } from "./expressions.ts";
import type { JuliaNode } from "./node.ts";
import { type Local, Resolver, type Write } from "./resolver.ts";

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
  return localsByName(near.root)
    .get(name)
    ?.find((local) => local?.scope.contains(near));
}

const localsByName = oncePer((root: JuliaNode) =>
  groupBy(new Set(resolve(root).locals.values()), (local) => local?.writes[0]?.name.text),
);
