import type { Location } from "../../../src/core/index.ts";
import { isSideCode } from "../build/side-code.ts";
import { ownerOf } from "../flow/function-flow.ts";
import { type Declared, declaredBy } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";

/** The closing brace at which a local is lost. */
export function endOfScope({ declaration }: Declared): Location {
  const { file, end } = declaration.closest("compound_statement") ?? declaration;
  return file.at(end - 1, end);
}

export function isInMain(node: CppNode): boolean {
  return declaredBy(ownerOf(node)).at(-1)?.name === "main";
}

/** Whether a leak here does not add up in the product: it is in `main`, or in code beside the product. */
export function leaksOnlyOnce(node: CppNode): boolean {
  return isInMain(node) || isSideCode(node.model);
}
