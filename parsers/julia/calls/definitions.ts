/** Finds the definitions of a name in a program, and parses little else. */

import { compareText, oncePer, oncePerName, remember } from "../../../src/core/index.ts";
import type { JuliaModel, JuliaRegion } from "../model.ts";
import { localOf } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { mayBeDefined } from "../outline/glances.ts";
import { definedNameOf } from "../outline/heads.ts";
import { mentionsIn, type Program, programOf } from "../packages/program.ts";
import { type Definition, functionsAround } from "../syntax/functions.ts";

const NAME_BEFORE_BRACKET = /(?<![\w!\u0080-\uffff])[\w\u0080-\uffff][\w!\u0080-\uffff]*(?=[({])/g;

interface Place {
  readonly model: JuliaModel;
  readonly start: number;
  /** Whether the statement is the definition, and does not merely have the name. */
  readonly isSure: boolean;
}

/** The places in a program where a name with parameters may start a definition, by name. */
const indexOf = oncePer(({ files }: Program) => {
  const places = new Map<string, Place[]>();
  for (const model of files.keys()) {
    const { text } = model.file;
    for (const [index, statement] of model.outline().statements.entries()) {
      const { start, end } = statement;
      const kind = model.kinds()[index];
      const head = kind === "function" ? definedNameOf(text, statement) : undefined;
      if (head) remember(places, head.name, () => []).push({ model, start: head.start, isSure: true });
      else if (kind !== "docstring") {
        for (const { 0: name, index: offset } of text.slice(start, end).matchAll(NAME_BEFORE_BRACKET)) {
          remember(places, name, () => []).push({ model, start: start + offset, isSure: false });
        }
      }
    }
  }
  return places;
});

/** Where a name may be defined. */
const candidatesFor = oncePerName((program: Program, name: string): Place[] =>
  (indexOf(program).get(name) ?? []).filter(
    ({ model, start, isSure }) => isSure || mayBeDefined(model, { start, end: start + name.length }),
  ),
);

/** The statements that may define a function. */
export const regionsDefining = oncePerName((program: Program, name: string): JuliaRegion[] =>
  candidatesFor(program, name).flatMap(({ model, start }) => model.regionsAt(start)),
);

export function methodNamedBy(mention: JuliaNode): Definition | undefined {
  const [definition] = functionsAround(mention);
  const name = definition?.name;
  const head = name?.is("parametrized_type_expression") ? name.field("value") : name;
  return head?.end === mention.end && definition?.node.field("signature") !== name ? definition : undefined;
}

function mentionsToDefine(program: Program, name: string): JuliaNode[] {
  if (!program.project.usesShortcuts) return mentionsIn(program, name).filter(({ type }) => type === "identifier");
  return candidatesFor(program, name).flatMap(({ model, start }) => model.tokenAt(start, name) ?? []);
}

/** A program's definitions of a function, a constructor or a macro, whichever module's it is. */
const definitionsNamed = oncePerName((program: Program, name: string): Definition[] =>
  mentionsToDefine(program, name)
    .flatMap((mention) => (!localOf(mention) && functionsAround(mention).length === 1 && methodNamedBy(mention)) || [])
    .sort(({ node: a }, { node: b }) => compareText(a.file.path, b.file.path) || a.start - b.start),
);

export const functionsNamed = oncePerName((program: Program, name: string) =>
  definitionsNamed(program, name).filter(({ node }) => !node.is("macro_definition")),
);

/** The program's own macros of a name such as "@threaded". */
export function macrosNamed(name: string, near: JuliaNode): Definition[] {
  return definitionsNamed(programOf(near.model), name.slice(1)).filter(({ node }) => node.is("macro_definition"));
}

/** Whether the outline alone shows more definitions of a name than this. */
export function surelyHasMoreDefinitionsThan(limit: number, name: string, program: Program): boolean {
  return program.project.usesShortcuts && candidatesFor(program, name).filter(({ isSure }) => isSure).length > limit;
}

export function hasMoreDefinitionsThan(limit: number, name: string, near: JuliaNode): boolean {
  const program = programOf(near.model);
  return surelyHasMoreDefinitionsThan(limit, name, program) || definitionsNamed(program, name).length > limit;
}
