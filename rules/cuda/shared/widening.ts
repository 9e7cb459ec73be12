import { type CppNode, factorsToWiden } from "../../../parsers/cpp/index.ts";
import { type Edit, type Fix, quote, surround } from "../../../src/core/index.ts";

export function castEdits(operands: readonly CppNode[], type: string): Edit[] {
  return operands.flatMap((operand) => surround(operand, `static_cast<${type}>(`, ")"));
}

/** Casts the first factor of each product, so that all are computed in `type`. */
export function widenProducts(products: readonly CppNode[], type: string): Fix {
  const factors = factorsToWiden(products);
  return {
    title: `Cast ${factors.map(({ text }) => quote(text)).join(" and ")} to ${quote(type)}`,
    edits: castEdits(factors, type),
    unsafeBecause: "the rest of the expression is then computed in 64 bits too",
  };
}
