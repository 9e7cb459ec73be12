/** A shortcut over the call graph: it follows the names that statements call, and parses nothing. */

import { oncePer } from "../../../src/core/index.ts";
import { searchCalls } from "../../../src/flow/index.ts";
import type { JuliaRegion } from "../model.ts";
import { programOf } from "../packages/program.ts";
import { regionsReachedBy } from "./methods.ts";

const CALLED_NAME = /(?<![\w!@\u0080-\uffff])[\w\u0080-\uffff][\w!\u0080-\uffff]*(?=\()/g;
/** A call of `T{P}` has a brace before its bracket. */
const APPLIED_NAME = /(?<![\w!@\u0080-\uffff])[\w\u0080-\uffff][\w!\u0080-\uffff]*(?=[({])/g;

const regionsCalledBy = oncePer((region: JuliaRegion): JuliaRegion[] => {
  const text = region.model.file.slice(region);
  const names = new Set(text.match(text.includes("}(") ? APPLIED_NAME : CALLED_NAME));
  const program = programOf(region.model);
  return [...names].flatMap((name) => regionsReachedBy(name, program));
});

const searchFor = oncePer((words: RegExp) =>
  searchCalls<JuliaRegion, true>({ own: (region) => region.mayMention(words) || undefined, next: regionsCalledBy }),
);

/** Whether a statement, or a function that it calls however indirectly, may have these words. Pass the same pattern each time. */
export function mayReach(region: JuliaRegion, words: RegExp): boolean {
  return searchFor(words)(region) !== undefined;
}
