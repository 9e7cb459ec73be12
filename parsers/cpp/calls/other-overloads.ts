import type { CppNode } from "../node.ts";
import type { Item } from "../outline/items.ts";
import { numberKindOf, type Type } from "../types/cpp-type.ts";
import { typeOf } from "../types/type-of.ts";
import { parameterTypeAt, type Signature, takesTypes } from "./signatures.ts";

/** `using Base::Base;`, also where the first name is an alias of the base. */
function inheritsConstructors({ children, tokens }: Item): boolean {
  return children.some(({ source, start, end }) => {
    const [, scope, name] =
      /\busing\s[^=;]*?(\w+)\s*(?:<[^;]*>\s*)?::\s*(\w+)\s*;?\s*$/.exec(source.code.slice(start, end)) ?? [];
    return name !== undefined && (name === scope || tokens.some(({ text }) => text === name));
  });
}

function constructorsIn(owner: Item): Item[] {
  return owner.children.filter(({ name }) => name?.isFunction && name.parts.at(-1) === owner.name?.parts.at(-1));
}

/** A class of the project's that no number converts to. */
function isOnlyMadeExplicitly(type: Type | undefined): boolean {
  const owner = type?.depth === 0 && !type.variants ? type.definition?.item : undefined;
  if (owner?.kind !== "class" || inheritsConstructors(owner)) return false;
  return constructorsIn(owner).every(({ tokens }) => tokens.some(({ text }) => text === "explicit"));
}

/** Whether a call may well mean an overload that is not in sight: an inherited constructor, or one that fits where this cannot. */
export function mayMeanUnseenOverload(signature: Signature, given: readonly CppNode[]): boolean {
  const item = signature.place?.item;
  const owner = item?.parent?.kind === "class" ? item.parent : undefined;
  const hasRivals = item && owner && constructorsIn(owner).includes(item) && inheritsConstructors(owner);
  const isMisfit = (argument: CppNode, position: number) => {
    const [wanted, actual] = [parameterTypeAt(signature.node, position), typeOf(argument)];
    if (numberKindOf(actual)) return hasRivals ? !numberKindOf(wanted) : isOnlyMadeExplicitly(wanted);
    return hasRivals && (!actual || actual.name !== wanted?.name || actual.depth !== wanted.depth);
  };
  return !takesTypes(signature, given) || given.some(isMisfit);
}
