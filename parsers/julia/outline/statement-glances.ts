/** Shortcuts that look at the tokens of a statement, to rule out parsing it. */

import type { Region } from "../../../src/core/index.ts";
import type { JuliaSyntax } from "../node.ts";
import { depthChange, ENDS_SIGNATURE, tokensIn } from "./tokens.ts";

const CLOSURE_TOKEN = /^(?:->|do|function|@?(?:threads|spawn|async|task|spawnat|tspawnat))$/;

/** Whether a statement may hold a function, a generator or a task inside another function. */
export function mayHoldClosure({ model, start, end }: Region<JuliaSyntax>): boolean {
  if (!model.project.usesShortcuts) return true;
  let [depth, functions, previous] = [0, 0, ""];
  // The signature after `function` is not another definition.
  let isInSignature = false;
  for (const token of tokensIn(model, start, end)) {
    const followsCall: boolean = previous === ")" && depth === 0;
    if (token === "function" || (previous === ")" && ENDS_SIGNATURE.includes(token) && !isInSignature)) functions++;
    else if (CLOSURE_TOKEN.test(token) || (token === "for" && depth > 0)) return true;
    if (functions > 1) return true;
    isInSignature = token === "function" || (isInSignature && !followsCall);
    depth += depthChange(token);
    previous = token;
  }
  return false;
}

/** The word after each `struct` and `type` of a statement. */
export function typeNamesIn({ model, start, end }: Region<JuliaSyntax>): string[] {
  const keywords = [...model.file.text.slice(start, end).matchAll(/\b(?:struct|type)\b/g)];
  return keywords.flatMap(
    ({ 0: keyword, index }) => tokensIn(model, start + index + keyword.length).next().value ?? [],
  );
}
