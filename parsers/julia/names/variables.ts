/** What is known of a variable, local or global, from the places that write and read it. */

import { oncePerName } from "../../../src/core/index.ts";
import type { JuliaModel } from "../model.ts";
import type { JuliaNode } from "../node.ts";
import { mayBeAssigned } from "../outline/glances.ts";
import { filesOfProgramWith, filesWith, moduleOf, type Program, programOf } from "../packages/program.ts";
import { accessNamedBy } from "../syntax/calls.ts";
import { bare, type MaybeNode } from "../syntax/expressions.ts";
import { definitionOf } from "../syntax/functions.ts";
import { plain } from "../syntax/macros.ts";
import { resultsOf } from "../syntax/results.ts";
import type { Write } from "./locals.ts";
import { isVariable, localOf, writeAt } from "./scopes.ts";

function isFunctionName(name: JuliaNode): boolean {
  const write = writeAt(name);
  return write !== undefined && definitionOf(write.node) !== undefined;
}

/** Where a program declares or assigns a global of this name, in any module. */
const programWrites = oncePerName((program: Program, name: string): Write[] =>
  filesOfProgramWith(program, name).flatMap((file) => globalWrites(file, name)),
);

const globalWrites = oncePerName((model: JuliaModel, name: string): Write[] =>
  [...model.mentions(name, mayBeAssigned)].flatMap(
    (node) => (!localOf(node) && !isFunctionName(node) && writeAt(node)) || [],
  ),
);

/**
 * Where a variable is declared or assigned. For a global these are the writes in its own file and module; failing
 * that, in the one module of the program that has any. Functions are not looked for among globals.
 */
export function writesOf(name: MaybeNode): readonly Write[] {
  if (!name?.is("identifier")) return [];
  const local = localOf(name);
  if (local) return local.writes;
  const model = name.model;
  const header = model.moduleAt(name.start);
  const near = globalWrites(model, name.text).filter((write) => model.moduleAt(write.name.start) === header);
  if (near.length > 0) return near;
  const writes = programWrites(programOf(model), name.text);
  const paths = new Set(writes.map((write) => moduleOf(write.name).path));
  return paths.size <= 1 ? writes : writes.filter((write) => moduleOf(write.name).path === moduleOf(name).path);
}

/** The assignment of a variable that gets its value in no other way. */
export function soleAssignment(name: MaybeNode): Write | undefined {
  const [write, ...others] = writesOf(bare(name)).filter(({ kind }) => kind !== "declaration");
  return write?.kind === "assignment" && others.length === 0 ? write : undefined;
}

/** Every value that a variable is given; `undefined` for each that cannot be seen, such as a parameter's. */
export function valuesOf(name: JuliaNode): MaybeNode[] {
  return writesOf(name).flatMap(({ kind, value }) => {
    if (kind === "declaration") return [];
    return kind === "assignment" && value ? resultsOf(value) : [undefined];
  });
}

/** An expression followed through variables that are assigned once: locals only, unless `globals` is set. */
export function follow(expression: MaybeNode, { globals = false } = {}): MaybeNode {
  const seen = new Set<MaybeNode>();
  let node = plain(expression);
  while (!seen.has(node)) {
    seen.add(node);
    node = plain(globals || localOf(node) ? soleAssignment(node)?.value : undefined) ?? node;
  }
  return node;
}

export function isSameVariable(first: MaybeNode, second: MaybeNode): boolean {
  const [a, b] = [bare(first), bare(second)];
  return Boolean(a?.is("identifier") && b?.is("identifier")) && a?.text === b?.text && localOf(a) === localOf(b);
}

/** Every mention of a variable. Those of a global are found as they are asked for, and may be qualified: `M.x`. */
export function* usesOf(name: JuliaNode): Generator<JuliaNode> {
  const local = localOf(name);
  if (local) yield* new Set([...local.writes.map((write) => write.name), ...local.reads]);
  else {
    const home = moduleOf(writesOf(name)[0]?.name ?? name).path;
    for (const use of globalMentions(name.text, name.model)) {
      const hasItsOwn = (write: Write) => moduleOf(write.name).path !== home;
      if (use.is("field_expression") || !writesOf(use).some(hasItsOwn)) yield use;
    }
  }
}

/** The places in a file's program that name a global, whichever module it is of. */
export function* globalMentions(name: string, model: JuliaModel): Generator<JuliaNode> {
  for (const file of filesWith(name, model)) {
    for (const node of file.mentions(name)) {
      const field = accessNamedBy(node);
      if (field ? isModuleName(field.field("value")) : isVariable(node) && !localOf(node)) yield field ?? node;
    }
  }
}

/** By convention, which is all that there is to go by. */
function isModuleName(node: MaybeNode): boolean {
  const last = node?.field("name") ?? node;
  return /^[A-Z]/.test(last?.text ?? "") && !localOf(last);
}
