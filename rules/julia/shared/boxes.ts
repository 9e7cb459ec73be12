import type { Box } from "../../../parsers/julia/index.ts";
import { quote } from "../../../src/core/index.ts";

const REASONS = {
  "assigned twice": "is assigned more than once",
  "assigned in closure": "is assigned in a closure",
  "not assigned before": "is not assigned on every path before the closure",
};

/** Why a variable is boxed, as the start of a sentence. */
export function whyBoxed({ capture, reason }: Box): string {
  const isCapturedToo = reason !== "assigned in closure";
  return `${quote(capture.text)} ${isCapturedToo ? "is captured by a closure and " : ""}${REASONS[reason]}`;
}

export function adviceFor({ reason, capture: { text } }: Box): string {
  return reason === "assigned in closure"
    ? "Return the value from the closure, use a `Ref`, or declare the closure's own variable `local`."
    : `Assign it once, as in ${quote(`${text} = if ... end`)}, give the new value a new name, or put ${quote(`let ${text} = ${text}`)} round the closure.`;
}
