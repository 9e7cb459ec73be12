import { setFlagsFromString } from "node:v8";
import { Parser } from "web-tree-sitter";
import { once } from "../collections.ts";

/** Must finish before anything is parsed. Call it late: Node's own modules load slower once V8's flags have changed. */
export const startParsers = once(() => {
  // In a run of a second or two, thorough optimisation costs more than it gains. Exit would even wait seconds
  // for a grammar's huge lexer to be optimised.
  setFlagsFromString("--liftoff-only --no-turbo-inlining");
  // By default the heap may grow to four times what is alive, which takes a long run past a gigabyte.
  setFlagsFromString("--heap-growing-percent=50");
  return Parser.init();
});
