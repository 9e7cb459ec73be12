import { oncePer } from "../../../src/core/index.ts";
import { filesSeeing, homeOfNames } from "../functions/reach.ts";
import type { Signature } from "../functions/signature.ts";
import { innermost } from "../names/declarations.ts";
import type { CythonNode } from "../node.ts";
import type { CType } from "../types/c-type.ts";
import { typeOf } from "../types/type-of.ts";
import { mentionsOf } from "./callers.ts";

/** The function type behind any pointers and arrays. */
export function functionTypeIn(type: CType | undefined): Signature | undefined {
  if (type?.kind === "pointer" || type?.kind === "array") return functionTypeIn(type.target);
  return type?.kind === "function" ? type.signature : undefined;
}

/** The variables, fields, parameters and further typedefs that are declared with a type, where it is named. */
function namesDeclaredWith(typeName: CythonNode): string[] {
  const holder = typeName.closest("c_type")?.parent;
  const declarators = holder?.children.flatMap((part) => (part.is("init_declarator") ? part.children[0] : part) ?? []);
  return (declarators ?? []).flatMap((part) => (part.is("declarator") && innermost(part).field("name")?.text) || []);
}

/** The expressions that have a function pointer type: casts to it, and whatever is declared with it. */
export const valuesOfPointerType = oncePer((pointer: Signature): CythonNode[] => {
  const home = homeOfNames([pointer.statement.model]);
  const values = new Set<CythonNode | undefined>([pointer.syntax.closest("cast")]);
  const names = new Set(pointer.name ? [pointer.name.text] : []);
  for (const name of names) {
    for (const file of filesSeeing(home, name)) {
      for (const use of mentionsOf(file, name)) values.add(use);
      for (const typeName of file.identifiers(name).filter(({ parent }) => parent?.is("c_type"))) {
        values.add(typeName.closest("cast"));
        for (const declared of namesDeclaredWith(typeName)) names.add(declared);
      }
    }
  }
  return [...values].flatMap((value) => (value && functionTypeIn(typeOf(value)) === pointer ? value : []));
});
