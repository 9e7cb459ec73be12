import { mayMention } from "../../../src/core/index.ts";
import { itemAround } from "../functions/execution-space.ts";
import type { CppNode } from "../node.ts";
import { localOf } from "./declarations.ts";

/** The name, if a node inside a class is a plain one that no local or parameter has taken. */
export function memberNamed(node: CppNode): string | undefined {
  const isPlain = node.is("field_identifier") || (node.is("identifier") && !localOf(node));
  return isPlain && itemAround(node.model, node)?.parent?.kind === "class" ? node.text : undefined;
}

/** Where the class around `node` names one of its members, in the methods of its body that do not hold `node`. */
export function usesInOtherMethods(member: string, node: CppNode): CppNode[] {
  const own = itemAround(node.model, node);
  return (own?.parent?.children ?? [])
    .filter(
      (item) => item !== own && item.kind === "function" && mayMention(node.model, item, new RegExp(`\\b${member}\\b`)),
    )
    .flatMap((item) => node.model.regionOf(item).tree.root.findAll("identifier"))
    .filter((use) => use.text === member && !localOf(use));
}
