import {
  assignmentTo,
  bodyOf,
  type CythonModel,
  type CythonNode,
  calleeOf,
  callTaking,
  isCalled,
  isLoop,
  loopsAround,
  scopeOf,
  statementOf,
  targetsOf,
} from "../../parsers/cython/index.ts";
import { type Fix, insertAfter, quote, type RuleContext, spanContains, withParentheses } from "../../src/core/index.ts";
import { defineHygieneRule } from "./shared/define.ts";

const CALLS_AT_ONCE = /^(?:sorted|sort|min|max|reduce)$/;

function isCalledAtOnce(use: CythonNode): boolean {
  const call = callTaking(withParentheses(use));
  const callee = call && calleeOf(call);
  return isCalled(use) || CALLS_AT_ONCE.test((callee?.field("attribute") ?? callee)?.text ?? "");
}

function outlivesRound(closure: CythonNode): boolean {
  const whole = withParentheses(closure);
  const name = closure.field("name") ?? (whole.parent?.is("assignment") ? whole.parent.field("left") : undefined);
  if (!name?.is("identifier")) return !isCalledAtOnce(closure);
  const line = statementOf(closure);
  const loop = loopsAround(closure)[0];
  const uses = closure.model.identifiers(name.text, scopeOf(line).extent).filter((use) => use !== name);
  const staysInRound = (use: CythonNode) => loop && spanContains(loop.extent, use.start) && isCalledAtOnce(use);
  return line.decorators.length > 0 || uses.length === 0 || !uses.every(staysInRound);
}

/** The names that the loops and comprehensions around a closure assign. */
function loopNamesAround(closure: CythonNode): string[] {
  const clauses = closure
    .ancestors()
    .flatMap(({ children }) => children.filter((child) => child.is("for_in_clause") && !child.contains(closure)));
  return [...clauses, ...loopsAround(closure).map(({ node }) => node)].flatMap(targetsOf).map(({ text }) => text);
}

/** The uses in a closure of these names from outside it. */
function capturesOf(closure: CythonNode, names: readonly string[]): CythonNode[] {
  const body = closure.is("lambda") ? closure.fields("body") : bodyOf(statementOf(closure));
  const identifiers = body
    .flatMap((code) => code.findAll("identifier"))
    .filter(({ text, fieldName }) => names.includes(text) && fieldName !== "attribute" && fieldName !== "name");
  const parameters =
    closure
      .field("parameters")
      ?.findAll("identifier")
      .filter(({ fieldName }) => fieldName !== "value") ?? [];
  const own = [...parameters, ...identifiers.filter((name) => assignmentTo(name))].map(({ text }) => text);
  return identifiers.filter(({ text }) => !own.includes(text));
}

function fixFor(closure: CythonNode, names: readonly string[]): Fix | undefined {
  const parameters = closure.field("parameters");
  const last = parameters?.children.at(-1);
  const opening = parameters?.allChildren[0] ?? closure.allChildren[0];
  if (!opening || /[*/]/.test(parameters?.text ?? "")) return undefined;
  const bindings = names.map((name) => `${name}=${name}`).join(", ");
  const edit = last ? insertAfter(last, `, ${bindings}`) : insertAfter(opening, parameters ? bindings : ` ${bindings}`);
  return {
    title: "Bind the value as a default",
    edits: [edit],
    unsafeBecause: "the function then takes another argument, and keeps the earlier value",
  };
}

function check(closure: CythonNode, { report }: RuleContext<CythonModel>): void {
  const loopNames = loopNamesAround(closure);
  const captures = loopNames.length > 0 ? capturesOf(closure, loopNames) : [];
  const [first] = captures;
  if (!first || !outlivesRound(closure)) return;
  report({
    at: closure.field("name") ?? closure,
    anchor: loopsAround(closure)[0]?.start ?? statementOf(closure).start,
    message: `This function reads ${quote(first.text)} when it is called, by which time the loop may have changed it.`,
    advice: "Bind the value as the default of a parameter.",
    fix: fixFor(closure, [...new Set(captures.map(({ text }) => text))]),
    noFixBecause: "a new parameter would take the place of others",
  });
}

export default defineHygieneRule({
  id: "hygiene/late-binding-closure",
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "A function made in a loop that reads the loop's variable.",
    why: "It reads the variable when it is called, not when it is made. So all the functions that the loop makes see the last value.",
    exempt: ["Functions that are only called within their round, or given to `sorted`, `sort`, `min` or `max`."],
    fix: "Unsafe: binds the value as the default of a new parameter. There is none for a function with `*` or `**` parameters.",
    bad: { "mod.pyx": "def scalers():\n    return [lambda x: x * k for k in range(3)]\n" },
    good: { "mod.pyx": "def scalers():\n    return [lambda x, k=k: x * k for k in range(3)]\n" },
  },
  triggers: /lambda\b|\bdef\b/,
  worthParsing: (model, match) =>
    match[0] === "lambda" || model.outline.codeAt(match.index)?.ancestors.some(isLoop) === true,
  visit: { lambda: check, function_definition: check },
});
