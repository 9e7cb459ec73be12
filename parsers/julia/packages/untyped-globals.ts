/** The globals of a package that could be constants. */

import { oncePer } from "../../../src/core/index.ts";
import { callsNamed } from "../calls/call-graph.ts";
import type { JuliaModel } from "../model.ts";
import type { Write } from "../names/locals.ts";
import { isOwnModule } from "../names/namespaces.ts";
import { isVariable, localOf, writeAt } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { assignmentTo } from "../syntax/assignments.ts";
import { accessNamedBy } from "../syntax/calls.ts";
import { QUOTES, textOf } from "../syntax/expressions.ts";
import { topLevelAssignmentsIn } from "./loading.ts";
import { mentionsIn, moduleOf, type Program, programOf } from "./program.ts";
import { packageOf } from "./project-files.ts";

/** Those that a package assigns in a statement of their own, with no `const` and no type. */
const plainAssignmentsOf = oncePer(({ files }: Program): Write[] =>
  [...files.keys()]
    .flatMap((file) => topLevelAssignmentsIn(file, { unlessConstant: true }))
    .filter(({ parent }) => (parent?.is("global_statement") ? parent.parent : parent)?.is("source_file"))
    .flatMap((assignment) => assignment.field("left")?.findAll("identifier") ?? [])
    .flatMap((name) => writeAt(name) ?? [])
    .filter(({ type }) => !type),
);

/** The reads in a file of such globals, each with the global's assignment. */
export function plainGlobalReadsIn(model: JuliaModel): { read: JuliaNode; write: Write }[] {
  const program = packageOf(model) && programOf(model);
  return (program?.isPackage ? plainAssignmentsOf(program) : []).flatMap((write) =>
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
