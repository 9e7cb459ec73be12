import type { CppModel } from "../model.ts";
import { groupAfter } from "../outline/tokens.ts";
import { isOnlyFor } from "./configurations.ts";
import { bodyOf, type Definition, macrosNamed } from "./macros.ts";

/** The standard `assert`, or a macro of the project's that only hands its argument to it. */
export function isAssertion(model: CppModel, name: string): boolean {
  if (name === "assert") return macrosNamed(model, name).length === 0;
  const macros = macrosNamed(model, name);
  return macros.length > 0 && macros.every(onlyAsserts) && macrosNamed(model, "assert").length === 0;
}

/** `#define CHECK(call) assert((call) == cudaSuccess)`. */
function onlyAsserts(macro: Definition): boolean {
  const body = bodyOf(macro);
  const start = /\bassert(?=\s*\()/.exec(body);
  const operand = start && groupAfter(body, start.index + start[0].length, "(");
  if (!operand || isOnlyFor(macro.model, macro.start, "debug")) return false;
  const mentions = (code: string) =>
    code
      .replace(/#\s*\w+/g, "")
      .split(/\W+/)
      .includes(macro.parameters?.[0] ?? " ");
  return (
    mentions(body.slice(operand.start, operand.end)) &&
    !mentions(body.slice(0, operand.start) + body.slice(operand.end))
  );
}
