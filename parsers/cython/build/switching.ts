import { oncePer } from "../../../src/core/index.ts";
import { callTaking, isCalled, positionalArguments, stringValue } from "../expressions.ts";
import { assignmentTo } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { type Command, pythonModelOf, variableSetBy, withUsersInScript } from "./scripts.ts";

/** A directive that a build file sets can be set again by code that never spells its name. */

const READING_FUNCTIONS = /^(?:print|len|sorted|list|str|repr|dict|deepcopy|copy|cythonize|setup|Extension)$/;
const READING_METHODS = /^(?:get|items|keys|values|copy|setdefault|pop|clear)$/;

const isLiteralKey = (key: CythonNode | undefined) => stringValue(key) !== undefined;

/** Whether the keys of a dictionary, or of a call's keywords, are all written out. */
function hasLiteralKeys(node: CythonNode): boolean {
  if (node.is("dictionary")) return node.children.every((item) => item.is("pair") && isLiteralKey(item.field("key")));
  return (
    node.is("call") &&
    positionalArguments(node).every((argument) => argument.is("dictionary") && hasLiteralKeys(argument))
  );
}

/** Whether something of unknown keys is laid over the value that holds `node`: `{**a, **b}`, `dict(a, **b)`, `a | b`. */
function isOverlaid(node: CythonNode): boolean {
  return [node, ...node.ancestors()].some((part) => {
    const whole = part.parent;
    if (whole?.is("binary_operator") && whole.token("|")) return part.next !== undefined && !hasLiteralKeys(part.next);
    const isMerge = whole?.is("dictionary") || whole?.parent?.field("function")?.text === "dict";
    const isUnknown = (item: CythonNode) =>
      item.is("dictionary_splat") || (item.is("pair") && !isLiteralKey(item.field("key")));
    return isMerge && whole?.children.some((item) => item.start > part.start && isUnknown(item));
  });
}

function changesUnnamedKeys(use: CythonNode): boolean {
  const user = use.parent;
  if (!user || use.fieldName === "attribute" || use.fieldName === "name") return false;
  if (user.is("subscript") && use.fieldName === "value")
    return assignmentTo(user) !== undefined && !isLiteralKey(user.field("subscript"));
  if (user.is("attribute") && isCalled(user) && user.parent)
    return !READING_METHODS.test(use.next?.text ?? "") && !hasLiteralKeys(user.parent);
  if (user.is("augmented_assignment") && use.fieldName === "left") return !hasLiteralKeys(user.field("right") ?? user);
  if (user.is("dictionary_comprehension", "for_in_clause")) return true;
  const callee = user.is("argument_list") ? callTaking(use)?.field("function") : undefined;
  const isHandedOver = callee?.is("identifier") && !READING_FUNCTIONS.test(callee.text);
  return isHandedOver || isOverlaid(use);
}

function isSwitchedInPython(command: Command, variables: readonly string[]): boolean {
  const model = pythonModelOf(command.script);
  const uses = variables.flatMap((name) => model.identifiers(name));
  const values = model.regionsAt(command.start).flatMap(({ node }) => node?.findAll("pair", "keyword_argument") ?? []);
  return uses.some(changesUnnamedKeys) || values.some(isOverlaid);
}

/** Whether other code of the script may give what this command sets another value. */
export const mayBeSwitched = oncePer((command: Command): boolean => {
  const { script } = command;
  const users = withUsersInScript(command);
  if (!script.name.endsWith(".py"))
    return users.some(({ text }) =>
      /\.replace\s*\(|^(?:string|list)\s*\(\s*(?:REGEX\s+)?(?:REPLACE|TRANSFORM)/i.test(text),
    );
  // What `cythonize` returns no longer holds directives.
  const holders = users.filter(({ text }) => !/\bcythonize\s*\(/.test(text));
  return isSwitchedInPython(command, [...new Set(holders.flatMap((holder) => variableSetBy(holder) ?? []))]);
});
