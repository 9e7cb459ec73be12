/** Code that no user of its package runs. */

import { oncePer } from "../../../src/core/index.ts";
import type { JuliaModel } from "../model.ts";
import type { JuliaNode } from "../node.ts";
import { nameOf } from "../syntax/expressions.ts";
import { functionsAround } from "../syntax/functions.ts";
import { isLeftOut } from "./program.ts";
import { isSideCode } from "./project-files.ts";

const isUnusedFile = oncePer((model: JuliaModel) => isSideCode(model) || isLeftOut(model));

/** In tests, docs, benchmarks or examples, in a source file that nothing includes, or in a function named `..._old`. */
export function isUnusedAt(node: JuliaNode): boolean {
  return isUnusedFile(node.model) || /_old\d*!?$/.test(nameOf(functionsAround(node).at(-1)?.name) ?? "");
}
