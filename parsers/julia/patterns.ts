import type { PatternDialect } from "../../src/core/index.ts";
import { julia } from "./language.ts";
import type { JuliaNode, JuliaSyntax } from "./node.ts";
import { parallelBodiesAround } from "./threads/parallel.ts";

export const juliaPatterns: PatternDialect<JuliaSyntax> = {
  id: "julia",
  language: julia,
  frames: [["", ""]],
  contexts: {
    threads: (node) => parallelBodiesAround(node).some(({ kind }) => kind !== "async"),
    loop: (node) => [node, ...node.ancestors()].some(isRepeatedByParent),
  },
};

function isRepeatedByParent(node: JuliaNode): boolean {
  const isLoop = node.parent?.is("for_statement", "while_statement", "comprehension_expression", "generator") === true;
  return isLoop && !node.is("for_binding", "for_clause");
}
