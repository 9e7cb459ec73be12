import { mayMention, oncePer, type Project, remember, type Span } from "../../../src/core/index.ts";
import { headersOf } from "../build/project-files.ts";
import type { CppModel } from "../model.ts";
import { groupAfter } from "../outline/tokens.ts";
import { isOnlyFor } from "./configurations.ts";
import { bodyOf, type Definition, macrosNamed } from "./macros.ts";

const ASSERT = /\bassert\b/;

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

const patterns = new WeakMap<Project, RegExp>();

/** `assert`, and the macros of the project's headers that mention it. */
function assertingWords(model: CppModel): RegExp {
  return remember(patterns, model.project, () => {
    const headers = headersOf(model.project).filter(({ text }) => ASSERT.test(text) && text.includes("define"));
    const names = headers.flatMap(({ path }) => ownAssertingMacros(model.other(path) ?? model));
    return new RegExp(`\\b(?:${["assert", ...new Set(names)].join("|").replaceAll("$", "\\$")})\\b`);
  });
}

const ownAssertingMacros = oncePer(({ file, outline }: CppModel) =>
  ASSERT.test(file.text)
    ? outline.macros().flatMap(({ name, body }) => (ASSERT.test(file.slice(body)) ? name : []))
    : [],
);

/** A shortcut: whether a file, or a stretch of it, may use an assertion. */
export function mayAssert(model: CppModel, within?: Span): boolean {
  if (mayMention(model, within, ASSERT) || mayMention(model, within, assertingWords(model))) return true;
  return within !== undefined && ownAssertingMacros(model).some((name) => model.file.slice(within).includes(name));
}
