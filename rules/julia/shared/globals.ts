import { TUPLES, type Write } from "../../../parsers/julia/index.ts";
import { insertBefore, quote } from "../../../src/core/index.ts";
import type { FixOffer } from "./fixes.ts";

export function addConst({ node, name }: Write): FixOffer {
  if (node.field("left")?.is(...TUPLES))
    return { noFixBecause: `${quote(name.text)} is assigned together with other globals` };
  const statement = node.parent?.is("global_statement") ? node.parent : node;
  return {
    fix: {
      title: "Add `const`",
      edits: [insertBefore(statement, "const ")],
      unsafeBecause: "users of the package may assign the global",
    },
  };
}
