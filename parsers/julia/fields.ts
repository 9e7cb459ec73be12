/** The fields of structs and named tuples: how they are declared, and what is put into them. */
import {
  accessNamedBy,
  assignmentTo,
  callNamedBy,
  callOf,
  isKeyword,
  type MaybeNode,
  macroOf,
  nameOf,
  operationOf,
} from "./expressions.ts";
import { definitionOf, functionsAround } from "./functions.ts";
import type { JuliaNode } from "./node.ts";
import { filesWith } from "./program.ts";
import { globalMentions } from "./variables.ts";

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

function fieldsIn(struct: JuliaNode): Field[] {
  return (struct.field("body")?.children ?? []).flatMap((member) => {
    const inner = member.is("const_statement") ? member.children[0] : (macroOf(member)?.args.at(-1) ?? member);
    if (!inner || definitionOf(inner)) return [];
    const { left = inner, right: initial } = operationOf(inner, "=") ?? {};
    const [name, type] = left.is("typed_expression") ? left.children : [left];
    return name?.is("identifier") ? [{ struct, name: name.text, type, initial }] : [];
  });
}

const TYPED_OR_ALONE = /\s*::|[ \t]*(?:[#=]|$)/my;

/** The fields that `x.name` may be: that of the struct `owner`, or those of every struct if that is not known. */
export function fieldsOf(access: JuliaNode, owner: string | undefined): Field[] {
  const name = nameOf(access);
  if (!name) return [];
  const fields: Field[] = [];
  for (const file of filesWith(access.model)) {
    if (owner && !file.file.text.includes(`struct ${owner}`)) continue;
    const mentions = [...file.mentions(name, TYPED_OR_ALONE)];
    const structs = new Set(mentions.flatMap((mention) => mention.closest("struct_definition") ?? []));
    const candidates = [...structs].filter((struct) => !owner || structName(struct) === owner);
    fields.push(...candidates.flatMap(fieldsIn).filter((field) => field.name === name));
    if (owner && fields.length > 0) break;
  }
  return fields;
}

const ASSIGNED_OR_PASSED = /\s*(?:=(?!=)|[,)])/y;

/** Where the program assigns or passes something that has the name of the field in `x.name`. */
export function namesakesOf(access: JuliaNode): JuliaNode[] {
  const name = nameOf(access);
  return name ? [...filesWith(access.model)].flatMap((file) => [...file.mentions(name, ASSIGNED_OR_PASSED)]) : [];
}

/** The values that the program gives to fields of this name: by a constructor, a default, a keyword or a store. */
export function valuesOfField(access: JuliaNode, owner: string | undefined): MaybeNode[] {
  return [...fieldsOf(access, owner).flatMap(constructedValues), ...namesakesOf(access).flatMap(valueGivenAt)];
}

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
  const mentions = inner.length > 0 ? [] : [...globalMentions(structName(struct) ?? "", struct.model)];
  const outer = mentions.flatMap((type) => {
    const callee = type.fieldName === "value" && type.parent?.is("parametrized_type_expression") ? type.parent : type;
    return (functionsAround(callee)[0]?.name !== callee && callNamedBy(callee)) || [];
  });
  const calls = [...inner, ...outer].filter(({ args }) => args.length === names.length);
  return [...(initial ? [initial] : []), ...calls.map(({ args }) => args[names.indexOf(name)])];
}
