/** The globals of a package that could be constants. */

import { groupBy, offsetsOf, oncePer } from "../../../src/core/index.ts";
import { callsNamed } from "../calls/call-graph.ts";
import { anyOf, type JuliaModel, type JuliaRegion } from "../model.ts";
import type { Write } from "../names/locals.ts";
import { isOwnModule } from "../names/namespaces.ts";
import { isVariable, localOf, writeAt } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import type { Glance } from "../outline/glances.ts";
import { wordsBeforeEquals } from "../outline/heads.ts";
import { assignmentTo } from "../syntax/assignments.ts";
import { accessNamedBy } from "../syntax/calls.ts";
import { QUOTES, textOf } from "../syntax/expressions.ts";
import { definitionOf } from "../syntax/functions.ts";
import { mentionsIn, moduleOf, type Program, programOf } from "./program.ts";
import { packageOf } from "./project-files.ts";

const LOOP = /\b(?:for|while)\b/;
const mayLoop: Glance = (region) => region.mayMention(LOOP);

/** The statements of a package that may assign a global without `const`, by the words on their left. */
const assigningRegionsOf = oncePer(({ files }: Program) => {
  const named = [...files.keys()].flatMap((file) =>
    file.regionsOfKind("assignment").flatMap((region) => {
      const names = wordsBeforeEquals(file.file.text, region.statement);
      return names[0] === "const" ? [] : names.map((name) => ({ name, region }));
    }),
  );
  return groupBy(named, ({ name }) => name);
});

const assignedWordsOf = oncePer((program: Program) => new RegExp(anyOf(assigningRegionsOf(program).keys()), "g"));

/** The globals that a statement assigns by itself, with no `const` and no type. */
function plainWritesIn({ tree }: JuliaRegion): Write[] {
  const statements = tree.root.children.map((node) => (node.is("global_statement") && node.children[0]) || node);
  const assignments = statements.filter((node) => node.is("assignment") && !definitionOf(node));
  const names = assignments.flatMap((assignment) => assignment.field("left")?.findAll("identifier") ?? []);
  return names.flatMap((name) => writeAt(name) ?? []).filter(({ type }) => !type);
}

/** The assignments of such globals in a file. */
export function plainGlobalsIn(model: JuliaModel): Write[] {
  const isInPackage = packageOf(model) !== undefined && programOf(model).isPackage;
  return isInPackage ? model.regionsOfKind("assignment").flatMap(plainWritesIn) : [];
}

/** The reads of such globals in a file, each with the global's assignment. Those outside loops may be left out. */
export function plainGlobalReadsIn(model: JuliaModel): { read: JuliaNode; write: Write }[] {
  const program = packageOf(model) && programOf(model);
  if (!program?.isPackage) return [];
  return [...new Set(model.file.text.match(assignedWordsOf(program)))].flatMap((name) => {
    const isInLoop = offsetsOf(name, model.file.text).some((offset) => model.mayMentionAround(offset, LOOP));
    const assigning = (isInLoop && assigningRegionsOf(program).get(name)) || [];
    const writes = assigning.flatMap(({ region }) => plainWritesIn(region)).filter((write) => write.name.text === name);
    return writes.flatMap((write) =>
      [...model.mentions(name, mayLoop)].filter((read) => isReadOf(write, read)).map((read) => ({ read, write })),
    );
  });
}

function isReadOf({ name }: Write, read: JuliaNode): boolean {
  return isVariable(read) && !localOf(read) && !writeAt(read) && moduleOf(read).path === moduleOf(name).path;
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
