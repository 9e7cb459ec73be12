/** Shortcuts that look at the tokens of a statement, to rule out parsing it. */

import type { Region, Span } from "../../../src/core/index.ts";
import type { JuliaModel } from "../model.ts";
import type { JuliaSyntax } from "../node.ts";
import { endOfNext } from "./literals.ts";
import { depthChange, ENDS_SIGNATURE, firstOutsideBrackets, STARTS_NAME, tokensIn } from "./tokens.ts";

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

const DEFINITION = /(?:@\w+ +)*(?:(?:function|macro|struct|mutable)\s|(?!(?:if|const|global|begin|let)\b)[\w.!:]+\()/y;

/** Whether a statement may assign a global: it has an `=`, and does not start as a definition does. */
export function mayAssignGlobal(region: Region<JuliaSyntax>, { unlessConstant = false } = {}): boolean {
  const { model, start, end } = region;
  if (!model.project.usesShortcuts) return true;
  const isRuledOut =
    endOfNext(DEFINITION, model.file.text, start) >= 0 ||
    (unlessConstant && model.file.text.startsWith("const ", start));
  const isDocstring = model.file.text[start] === '"' && model.file.text[end - 1] === '"';
  if ((isRuledOut || isDocstring) && !mayBeSeveral(model, region)) return false;
  for (const token of tokensIn(model, start, end)) if (token === "=") return true;
  return false;
}

/** Whether a region may hold further statements: a semicolon on its last line is outside all brackets. */
export function mayBeSeveral(model: JuliaModel, { start, end }: Span): boolean {
  const { text } = model.file;
  let at = end - 1;
  while (at > start && text[at] !== "\n" && text[at] !== ";") at--;
  if (text[at] !== ";") return false;
  return firstOutsideBrackets(tokensIn(model, start, end), (token) => token !== ";") === ";";
}

const STARTS_NO_ASSIGNMENT = /^(?:@.*|for|while|let|if|begin|try|const)$/;

/** The words that a statement may assign if it is a plain assignment: those before its first `=`. */
export function namesAssignedBy(region: Region<JuliaSyntax>): string[] {
  const { model, start, end } = region;
  const isSeveral = mayBeSeveral(model, region);
  const names: string[] = [];
  for (const token of tokensIn(model, start, end)) {
    if (!isSeveral && token === "=") break;
    if (!isSeveral && STARTS_NO_ASSIGNMENT.test(token)) return [];
    if (STARTS_NAME.test(token)) names.push(token);
  }
  return names;
}

/** The word after each `struct` and `type` of a statement. */
export function typeNamesIn({ model, start, end }: Region<JuliaSyntax>): string[] {
  const keywords = [...model.file.text.slice(start, end).matchAll(/\b(?:struct|type)\b/g)];
  return keywords.flatMap(
    ({ 0: keyword, index }) => tokensIn(model, start + index + keyword.length).next().value ?? [],
  );
}
