import type { PatternDialect } from "../../src/core/index.ts";
import { runsWithoutGil } from "./functions/nogil.ts";
import { cython } from "./language.ts";
import { parallelLoops } from "./loops/parallel.ts";
import type { CythonNode, CythonSyntax } from "./node.ts";
import { blocksAround } from "./outline/statement.ts";

export const cythonPatterns: PatternDialect<CythonSyntax> = {
  id: "cython",
  language: cython,
  frames: [
    ["", ""],
    ["", ":"],
  ],
  contexts: {
    nogil: runsWithoutGil,
    prange: (node) => parallelLoops(node.model).some(({ loop }) => blocksAround(node).includes(loop)),
    loop: isInLoop,
  },
};

function isInLoop(node: CythonNode): boolean {
  const comprehension = node.closest(
    "list_comprehension",
    "set_comprehension",
    "dictionary_comprehension",
    "generator_expression",
  );
  const isTestOfWhile = node.closest("while_statement") !== undefined;
  return (
    comprehension !== undefined ||
    isTestOfWhile ||
    blocksAround(node).some(({ keyword }) => keyword === "for" || keyword === "while")
  );
}
