/** The globals of a package that could be constants. */

import { mayMention, oncePer } from "../../../src/core/index.ts";
import { callsNamed } from "../calls/call-graph.ts";
import { anyOf, type JuliaModel, type JuliaRegion } from "../model.ts";
import type { Write } from "../names/locals.ts";
import { isOwnModule } from "../names/namespaces.ts";
import { isVariable, localOf, writeAt } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { mayAssignGlobal, namesAssignedBy } from "../outline/statement-glances.ts";
import { assignmentTo } from "../syntax/assignments.ts";
import { accessNamedBy } from "../syntax/calls.ts";
import { QUOTES, textOf } from "../syntax/expressions.ts";
import { definitionOf } from "../syntax/functions.ts";
import { mentionsIn, moduleOf, type Program, programOf } from "./program.ts";
import { packageOf } from "./project-files.ts";

/** The statements of a package that may assign a global without `const`, each with a pattern for its names. */
const assigningRegionsOf = oncePer(({ files }: Program) =>
  [...files.keys()]
    .flatMap((file) => file.regions().filter((region) => mayAssignGlobal(region, { unlessConstant: true })))
    .map((region) => ({ region, names: anyOf(namesAssignedBy(region)) })),
);

/** The globals that a statement assigns by itself, with no `const` and no type. */
function plainWritesIn({ tree }: JuliaRegion): Write[] {
  const statements = tree.root.children.map((node) => (node.is("global_statement") && node.children[0]) || node);
  const assignments = statements.filter((node) => node.is("assignment") && !definitionOf(node));
  const names = assignments.flatMap((assignment) => assignment.field("left")?.findAll("identifier") ?? []);
  return names.flatMap((name) => writeAt(name) ?? []).filter(({ type }) => !type);
}

/** The reads in a file of such globals, each with the global's assignment. */
export function plainGlobalReadsIn(model: JuliaModel): { read: JuliaNode; write: Write }[] {
  const program = packageOf(model) && programOf(model);
  const candidates = program?.isPackage ? assigningRegionsOf(program) : [];
  const mentioned = candidates.filter(({ names }) => mayMention(model, undefined, names));
  return mentioned
    .flatMap(({ region }) => plainWritesIn(region))
    .flatMap((write) =>
      [...model.mentions(write.name.text)]
        .filter(
          (read) =>
            isVariable(read) && !localOf(read) && !writeAt(read) && moduleOf(read).path === moduleOf(write.name).path,
        )
        .map((read) => ({ read, write })),
    );
}

/** Whether nothing else gives a global a value: no `global x = v`, `M.x = v`, `setglobal!` or `@eval`. */
export const isAssignedOnce = oncePer(({ name }: Write): boolean => {
  const program = programOf(name.model);
  const assigns = (mention: JuliaNode) => {
    const qualified = accessNamedBy(mention);
    if (qualified) return isOwnModule(qualified.field("value")) && assignmentTo(qualified) !== undefined;
    return writeAt(mention) !== undefined && (!localOf(mention) || mention.closest(...QUOTES) !== undefined);
  };
  const setters = ["setglobal!", "setproperty!", "setfield!"].flatMap((setter) => callsNamed(program, setter));
  const isSet = setters.some(({ args }) => textOf(args[1]) === name.text);
  return !isSet && !mentionsIn(program, name.text).some((mention) => mention !== name && assigns(mention));
});
