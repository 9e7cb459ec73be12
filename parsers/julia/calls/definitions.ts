/** Finds the definitions of a name in a program, and parses little else. */

import { compareText, oncePer, oncePerName, remember } from "../../../src/core/index.ts";
import type { JuliaModel } from "../model.ts";
import { localOf } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { mayBeDefined } from "../outline/glances.ts";
import { mayBeSeveral } from "../outline/statement-glances.ts";
import { mentionsIn, type Program, programOf } from "../packages/program.ts";
import { type Definition, functionsAround } from "../syntax/functions.ts";

/** The start of a statement that can define nothing but the one name. */
const SIMPLE_HEAD =
  /(?:@\w+ +)*(?:function +|macro +|(?!(?:if|for|while|let|begin|try|const|global)\b))(?:\w+\.)*([\w!]+)[({]/y;

const NAME_BEFORE_BRACKET = /(?<![\w!\u0080-\uffff])[\w\u0080-\uffff][\w!\u0080-\uffff]*(?=[({])/g;

interface Place {
  readonly model: JuliaModel;
  readonly start: number;
}

/** The places in a program where a name with parameters may start a definition, by name. */
const indexOf = oncePer(({ files }: Program) => {
  const places = new Map<string, Place[]>();
  for (const model of files.keys()) {
    const { text } = model.file;
    for (const statement of model.outline().statements) {
      const { start, end } = statement;
      SIMPLE_HEAD.lastIndex = start;
      const head = SIMPLE_HEAD.exec(text)?.[1];
      if (head && !mayBeSeveral(model, statement)) {
        remember(places, head, () => []).push({ model, start: SIMPLE_HEAD.lastIndex - 1 - head.length });
      } else if (text[start] !== '"' || text[end - 1] !== '"') {
        for (const { 0: name, index } of text.slice(start, end).matchAll(NAME_BEFORE_BRACKET)) {
          remember(places, name, () => []).push({ model, start: start + index });
        }
      }
    }
  }
  return places;
});

/** Where a name may be defined. */
const candidatesFor = oncePerName((program: Program, name: string): Place[] =>
  (indexOf(program).get(name) ?? []).filter(({ model, start }) =>
    mayBeDefined(model, { start, end: start + name.length }),
  ),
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

/** Whether a name has more definitions than this. With shortcuts on, that is told without parsing them. */
export function hasMoreDefinitionsThan(limit: number, name: string, near: JuliaNode): boolean {
  const program = programOf(near.model);
  const isPlain = ({ model, start }: Place) =>
    model.regionsAt(start).some((region) => !model.file.text.slice(region.start, start).includes("\n"));
  const hasMany = program.project.usesShortcuts && candidatesFor(program, name).filter(isPlain).length > limit;
  return hasMany || definitionsNamed(program, name).length > limit;
}
