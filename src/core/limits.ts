import type { Location } from "./source-file.ts";

/** Past these, input is listed as unread. All are well above anything seen in real projects. */
export const MAX_FILE_BYTES = 16 * 1024 * 1024;
export const MAX_TREE_DEPTH = 2000;
/** Of the parser, for one region. Work and not time, so that a slow or paused machine gives the same result. */
export const MAX_PARSE_STEPS = 5_000_000;
/** In the graph of one function. */
export const MAX_FLOW_NODES = 50_000;

/** Code that is too large to analyse. The engine lists it as unread, and the rule goes on with the rest. */
export class LimitError extends Error {
  constructor(
    readonly at: Location,
    reason: string,
  ) {
    super(reason);
  }
}
