import { groupBy, oncePer, withParentheses } from "../../../src/core/index.ts";
import { foreignCallGiven } from "../foreign/foreign-calls.ts";
import type { Local, Write } from "../names/locals.ts";
import { localOf, writeAt } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { type MaybeNode, TUPLES } from "../syntax/expressions.ts";
import { type Definition, definitionOf, functionsAround } from "../syntax/functions.ts";
import { yieldedTo } from "../syntax/results.ts";
import { bodyAround, writesReaching } from "./bodies.ts";

/** The reads that a write of a local can reach. One in another closure can run at any time, so it counts. */
const readsByWrite = oncePer((local: Local) => {
  const pairs = local.reads.flatMap((read) => {
    const isElsewhere = bodyAround(read).start > local.scope.start && !bodyAround(read).contains(local.scope);
    const writes = local.writes.length === 1 || isElsewhere ? local.writes : writesReaching(local, read);
    return writes.map((write) => ({ write, read }));
  });
  return groupBy(pairs, ({ write }) => write);
});

export function readsOf(write: Write | undefined): JuliaNode[] {
  const local = localOf(write?.name);
  return (
    (local &&
      readsByWrite(local)
        .get(write)
        ?.map(({ read }) => read)) ??
    []
  );
}

/** The left of `left = value`, unless that defines a function. */
export function targetOf(value: JuliaNode): MaybeNode {
  const { parent, fieldName } = value;
  return fieldName === "right" && parent?.is("assignment") && !definitionOf(parent) ? parent.field("left") : undefined;
}

/** The write that gives an expression's value to a variable, or to the parameter whose default it is. */
export function writeOfValue(value: JuliaNode): Write | undefined {
  const item = value.parent?.is(...TUPLES) ? withParentheses(value.parent) : value;
  const left = targetOf(item);
  const writes = left?.findAll("identifier").flatMap((name) => writeAt(name) ?? []) ?? [];
  return writes.find((write) => write.value === value || (write.kind === "parameter" && item === value));
}

/** The expressions that get a value unchanged: the block or branch around it, or the reads of its variable. */
export function copiesOf(value: JuliaNode): JuliaNode[] {
  const { parent } = value;
  const write = writeOfValue(value);
  if (write) return [...readsOf(write), ...(write.node === parent ? [parent] : [])];
  const isAsserted = parent?.is("typed_expression") && value.fieldName === "value" && !foreignCallGiven(value);
  const isSpliced = parent?.is("interpolation_expression");
  const outer = isAsserted || isSpliced ? parent : yieldedTo(value);
  return outer ? [outer] : [];
}

/** The function that returns an expression's value. */
export function returnerOf(value: JuliaNode): Definition | undefined {
  const [definition] = functionsAround(value);
  return value.parent?.is("return_statement") || definition?.body === value ? definition : undefined;
}
