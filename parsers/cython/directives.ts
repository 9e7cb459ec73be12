import { mayMention, oncePerName, withoutParentheses } from "../../src/core/index.ts";
import { buildValues } from "./build/directives.ts";
import { argumentOf, positionalArguments } from "./expressions.ts";
import { headerValue } from "./header.ts";
import type { CythonModel } from "./model.ts";
import { isInterface, rootsOf } from "./names/modules.ts";
import { externalName } from "./names/resolve.ts";
import type { CythonNode } from "./node.ts";
import { blocksAround, Statement, statementOf } from "./outline/statement.ts";

/** What a directive may be set to: includers and conditional builds can disagree. `undefined` is "not set". */
type DirectiveValues = ReadonlySet<boolean | undefined>;

const ON_BY_DEFAULT =
  /^(?:boundscheck|wraparound|initializedcheck|binding|always_allow_keywords|annotation_typing|auto_pickle|emit_code_comments|allow_none_for_extension_args|optimize\..*|show_performance_hints|unraisable_tracebacks)$/;
/** As decorators of an inline function in a `.pxd`, these have no effect. */
export const LOST_IN_PXD = ["boundscheck", "wraparound"];

function isCythonName(expression: CythonNode | undefined, name: string): expression is CythonNode {
  return externalName(expression?.is("call") ? expression.field("function") : expression) === `cython.${name}`;
}

const isMentioned = oncePerName((model: CythonModel, name: string) => model.code.includes(name));

const isRenamed = oncePerName(
  (model: CythonModel, name: string) =>
    isMentioned(model, name) &&
    model.outline.occurrences(name).some((offset) => model.outline.codeAt(offset)?.keyword === "from"),
);

/** Whether a line may spell `cython.<name>`, going by its words. */
const maySpell = (line: Statement, name: string) =>
  !line.model.project.usesShortcuts || line.text.includes(name) || isRenamed(line.model, name);

/** The expression of the decorator `cython.<name>`, with its arguments. */
export function decoratorOf(statement: Statement, name: string): CythonNode | undefined {
  return statement.decorators
    .filter((line) => maySpell(line, name))
    .map(({ node }) => node?.children[0])
    .find((expression) => isCythonName(expression, name));
}

/** The items of a `with` line. */
export function contextsOf(statement: Statement): CythonNode[] {
  const items = statement.keyword === "with" ? statement.node?.child("with_clause")?.children : undefined;
  return (
    items?.flatMap((item) =>
      item.children.flatMap((value) => (value.is("tuple") ? value.children : withoutParentheses(value))),
    ) ?? []
  );
}

/** From the header comment, or else the build. */
export const moduleDirective = oncePerName((model: CythonModel, name: string): DirectiveValues => {
  // An included `.pyx` may be compiled on its own too.
  const roots = new Set([...rootsOf(model), ...(model.kind === "pyx" ? [model] : [])]);
  const values = [...roots].flatMap((root) => {
    // The includer of this file was not found, and only its header would count.
    const value = root.kind === "pxi" ? undefined : headerValue(root, name);
    if (value === undefined) return buildValues(root, name);
    return value === "True" || value === "False" ? [value === "True"] : [true, false];
  });
  return new Set(values);
});

/** Whether a directive may be other than its default anywhere in the file. It needs no outline. */
export function mayBeSetIn(model: CythonModel, name: string): boolean {
  return isMentioned(model, name) || [...moduleDirective(model, name)].some((value) => value !== undefined);
}

/** `with` blocks come first, then decorators, then the module's setting. A function's own line counts as inside it. */
export function directiveAt(place: CythonNode | Statement, name: string): DirectiveValues {
  const statement = place instanceof Statement ? place : statementOf(place);
  const { model } = statement;
  if (!isMentioned(model, name)) return moduleDirective(model, name);
  for (const block of [statement, ...statement.ancestors]) {
    const isInside = block !== statement || place instanceof Statement || blocksAround(place)[0] === block;
    const contexts = isInside && block.keyword === "with" && maySpell(block, name) ? contextsOf(block) : [];
    const setter = contexts.find((context) => isCythonName(context, name)) ?? decoratorOf(block, name);
    if (!setter || (contexts.length === 0 && LOST_IN_PXD.includes(name) && isInterface(model))) continue;
    const value = positionalArguments(setter)[0]?.type ?? "true";
    return new Set(value === "true" || value === "false" ? [value === "true"] : [true, false]);
  }
  return moduleDirective(model, name);
}

/** Whether a directive has this value there, however the file is included and built. */
export function isSurely(place: CythonNode | Statement, name: string, value: boolean): boolean {
  return isAlways(directiveAt(place, name), name, value);
}

/** Whether each possible value of a directive is this one, given its default. */
export function isAlways(values: DirectiveValues, name: string, value: boolean): boolean {
  return [...values].every((possible) => (possible ?? ON_BY_DEFAULT.test(name)) === value);
}

/** Whether C functions without a clause are `noexcept` in this file, as before Cython 3. */
export function legacyNoexcept(model: CythonModel): "always" | "sometimes" | "never" {
  const values = moduleDirective(model, "legacy_implicit_noexcept");
  if (!values.has(true)) return "never";
  return values.size === 1 ? "always" : "sometimes";
}

/** What an item of a `with` line does to the GIL. */
export function gilChangeBy(context: CythonNode): "gil" | "nogil" | undefined {
  const callee = context.is("call") ? context.field("function") : context;
  const name = (callee?.field("attribute") ?? callee)?.text;
  return name === "gil" || name === "nogil" ? name : undefined;
}

function isNogilLoop(block: Statement): boolean {
  if (block.keyword !== "for" || !mayMention(block.model, block, /nogil/)) return false;
  const range = block.node?.field("right");
  return range?.is("call") === true && argumentOf(range, "nogil")?.is("true") === true;
}

/** What the innermost block that takes or releases the GIL does, within the function. */
export function gilBlockAround(node: CythonNode): "gil" | "nogil" | undefined {
  for (const block of blocksAround(node)) {
    if (block.role === "function") return undefined;
    if (isNogilLoop(block)) return "nogil";
    for (const context of contextsOf(block)) {
      const change = gilChangeBy(context);
      if (change) return change;
    }
  }
  return undefined;
}
