/** Code that no user of its package runs, or that nobody edits. */

import { isWrittenByTool, oncePer, relativePath } from "../../../src/core/index.ts";
import type { JuliaModel } from "../model.ts";
import type { JuliaNode } from "../node.ts";
import { nameOf } from "../syntax/expressions.ts";
import { functionsAround } from "../syntax/functions.ts";
import { isLeftOut } from "./program.ts";
import { isSideCode } from "./project-files.ts";

const GENERATED_FOLDER = /(?:^|\/)(?:auto[-_]?(?:gen|wrapped)|(?:auto[-_]?)?generated)\//i;

const isGenerated = ({ project, file }: JuliaModel) =>
  isWrittenByTool(file.text) || GENERATED_FOLDER.test(relativePath(project.root, file.path));

const isUnusedFile = oncePer((model: JuliaModel) => isSideCode(model) || isGenerated(model) || isLeftOut(model));

/** In tests, docs, benchmarks or examples, in a file that a tool wrote or nothing includes, or in a function named `..._old`. */
export function isUnusedAt(node: JuliaNode): boolean {
  return isUnusedFile(node.model) || /_old\d*!?$/.test(nameOf(functionsAround(node).at(-1)?.name) ?? "");
}
