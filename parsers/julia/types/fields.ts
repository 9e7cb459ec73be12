/** The fields of structs and named tuples: how they are declared, and what is put into them. */

import { groupBy, mayMention, oncePer, oncePerName } from "../../../src/core/index.ts";
import { anyOf, nodesIn } from "../model.ts";
import type { JuliaNode } from "../node.ts";
import { mayBeCalled, typeNamesIn } from "../outline/glances.ts";
import { mentionsIn, type Program, programOf, regionsOfProgram } from "../packages/program.ts";
import { assignmentTo, isKeyword } from "../syntax/assignments.ts";
import { accessNamedBy, callNamedBy, callOf } from "../syntax/calls.ts";
import { type MaybeNode, nameOf, operationOf } from "../syntax/expressions.ts";
import { definitionOf, functionsAround } from "../syntax/functions.ts";
import { macroOf } from "../syntax/macros.ts";

interface Field {
  readonly struct: JuliaNode;
  readonly name: string;
  readonly type: MaybeNode;
  /** Its default under `@kwdef`. */
  readonly initial: MaybeNode;
}

export function structName(struct: MaybeNode): string | undefined {
  const head = struct?.field("name");
  return nameOf(operationOf(head, "<:")?.left ?? head);
}

export function fieldsIn(struct: JuliaNode): Field[] {
  return (struct.field("body")?.children ?? []).flatMap((member) => {
    const inner = member.is("const_statement") ? member.children[0] : (macroOf(member)?.args.at(-1) ?? member);
    if (!inner || definitionOf(inner)) return [];
    const { left = inner, right: initial } = operationOf(inner, "=") ?? {};
    const [name, type] = left.is("typed_expression") ? left.children : [left];
    return name?.is("identifier") ? [{ struct, name: name.text, type, initial }] : [];
  });
}

/** The statements of a program that may define a struct or an abstract type. */
export const structRegionsOf = oncePer((program: Program) => regionsOfProgram(program, /(?:struct|abstract)\b/));

const structRegionsByName = oncePer((program: Program) => {
  const named = structRegionsOf(program).flatMap((region) => typeNamesIn(region).map((name) => ({ name, region })));
  return groupBy(named, ({ name }) => name);
});

export const structsNamed = oncePerName((program: Program, name: string): JuliaNode[] => {
  const candidates =
    structRegionsByName(program)
      .get(name)
      ?.map(({ region }) => region) ?? [];
  const regions = program.project.usesShortcuts ? [...new Set(candidates)] : structRegionsOf(program);
  return nodesIn(regions, "struct_definition", "abstract_definition").filter((node) => structName(node) === name);
});

/** The declared supertypes of one of the program's types, nearest first. */
export function supertypesOf(type: string, near: JuliaNode): string[] {
  const names = new Set([type]);
  for (const name of names) {
    const head = structsNamed(programOf(near.model), name)[0]?.field("name");
    names.add(nameOf(operationOf(head, "<:")?.right) ?? name);
  }
  return [...names].slice(1);
}

/** The fields of this name: that of the struct `owner`, or those of every struct if that is not known. */
export function fieldsNamed(name: string, owner: string | undefined, near: JuliaNode): Field[] {
  const program = programOf(near.model);
  const structs = owner ? structsNamed(program, owner) : structsMentioning(program, name);
  return structs.flatMap(fieldsIn).filter((field) => field.name === name);
}

/** A name that is qualified or called declares no field. */
const structsMentioning = oncePerName((program: Program, name: string) => {
  const standingAlone = new RegExp(`(?<![.@])${anyOf([name]).source}(?!\\()`);
  return nodesIn(
    structRegionsOf(program).filter((region) => mayMention(region.model, region, standingAlone)),
    "struct_definition",
  );
});

/** The values that the program gives to fields of this name: by a constructor, a default, a keyword or a store. */
export function valuesOfField(name: string, owner: string | undefined, near: JuliaNode): JuliaNode[] {
  const given = valuesGivenByName(programOf(near.model), name);
  return [...fieldsNamed(name, owner, near).flatMap(constructedValues), ...given].flatMap((value) => value ?? []);
}

const valuesGivenByName = oncePerName((program: Program, name: string) =>
  mentionsIn(program, name).flatMap(valueGivenAt),
);

/** `x.name = v`, and `name = v` or `name` alone in a named tuple or among keyword arguments. */
function valueGivenAt(name: JuliaNode): MaybeNode[] {
  const { parent } = name;
  const access = accessNamedBy(name);
  const assignment = assignmentTo(access ?? name);
  if (assignment) return access || isKeyword(assignment) ? [assignment.field("right")] : [];
  const semicolon = parent?.is("tuple_expression", "argument_list") ? parent.token(";") : undefined;
  return semicolon && semicolon.start < name.start ? [name] : [];
}

function constructedValues({ struct, name, initial }: Field): MaybeNode[] {
  const names = fieldsIn(struct).map((field) => field.name);
  const inner = struct.findAll("call_expression").flatMap((node) => callOf(node, "new") ?? []);
  // An inner constructor replaces the default one.
  const mentions = inner.length > 0 ? [] : mentionsIn(programOf(struct.model), structName(struct) ?? "", mayBeCalled);
  const outer = mentions.flatMap(
    (type) => (!functionsAround(type)[0]?.name?.contains(type) && callNamedBy(type)) || [],
  );
  const calls = [...inner, ...outer].filter(({ args }) => args.length === names.length);
  return [...(initial ? [initial] : []), ...calls.map(({ args }) => args[names.indexOf(name)])];
}
