import { withoutParentheses } from "../../../src/core/index.ts";
import { operationOf, positionalArguments, withCasts, withoutCasts } from "../expressions.ts";
import { sourcesOf } from "../flow/body.ts";
import type { CythonNode } from "../node.ts";
import { externCalledBy } from "../ownership/callees.ts";
import { type CType, UNKNOWN } from "../types/c-type.ts";
import { typeOf } from "../types/type-of.ts";

/** The calls of C's library that take a number of bytes. */

const ALLOCATORS =
  /^(?:[mc]alloc|realloc|alloca|aligned_alloc|PyMem_(?:Raw)?(?:[MC]alloc|Realloc)|PyDataMem_(?:NEW(?:_ZEROED)?|RENEW))$/;
const SIZED_BY_SECOND = /realloc|RENEW|aligned/i;
const BLOCK_FUNCTIONS = /^mem(?:set|cpy|move|cmp)$/;

export const BYTE_COUNT_WORD = /alloc|PyDataMem_|mem(?:set|cpy|move|cmp)/;

export interface ByteCount {
  readonly isAllocation: boolean;
  /** The arguments whose product is the number of bytes. */
  readonly factors: readonly CythonNode[];
  /** The allocation with its cast, or the blocks that are written and read. */
  readonly pointers: readonly CythonNode[];
}

export function byteCountOf(call: CythonNode): ByteCount | undefined {
  const name = externCalledBy(call);
  const all = positionalArguments(call);
  if (ALLOCATORS.test(name))
    return { isAllocation: true, factors: all.slice(Number(SIZED_BY_SECOND.test(name))), pointers: [withCasts(call)] };
  if (!BLOCK_FUNCTIONS.test(name)) return undefined;
  return { isAllocation: false, factors: all.slice(2), pointers: all.slice(0, name === "memset" ? 1 : 2) };
}

/** What a pointer or array points to, before any cast to `void *`. */
export function pointeeOf(pointer: CythonNode): CType {
  const type = typeOf(pointer);
  const inner = withoutParentheses(pointer);
  const target = "target" in type ? type.target : UNKNOWN;
  return target.kind === "void" && inner.is("cast") ? pointeeOf(inner.field("value") ?? inner.root) : target;
}

/** The nodes of some arithmetic, with the value of each local that has only one in place of its name. */
export function termsOf(expressions: readonly CythonNode[]): CythonNode[] {
  const terms = new Set(expressions.map(withoutCasts));
  for (const term of terms) {
    const sources = term.is("identifier") ? sourcesOf(term) : [];
    const parts = operationOf(term) ? term.children : sources.slice(0, Number(sources.length === 1));
    for (const part of parts) terms.add(withoutCasts(part));
  }
  return [...terms];
}
