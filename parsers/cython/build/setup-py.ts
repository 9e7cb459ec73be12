import { dirname, relative } from "node:path";
import { oncePer, spanAt } from "../../../src/core/index.ts";
import { argumentOf, dottedName, stringValue } from "../expressions.ts";
import type { CythonModel } from "../model.ts";
import { sourcePathOf } from "../names/modules.ts";
import type { CythonNode } from "../node.ts";
import { statementOf } from "../outline/statement.ts";
import type { Reach } from "./directives.ts";
import { type BuildScript, type Command, pythonModelOf, variableSetBy, withUsersInScript } from "./scripts.ts";

/** Whether a line of Python runs only sometimes. */
function isConditional(node: CythonNode): boolean {
  const statement = statementOf(node);
  const isBranch = ({ keyword, text }: { keyword: string; text: string }) =>
    /^(?:if|elif|else|except|while)$/.test(keyword) && !/^if\s+__name__\s*==/.test(text);
  return (
    [statement, ...statement.ancestors].some(isBranch) ||
    node.closest("conditional_expression", "boolean_operator") !== undefined
  );
}

/** The `.pyx` and `.py` paths and patterns that an expression is made from, through the script's variables. */
function sourcesIn(expression: CythonNode, script: BuildScript): string[] {
  const sources = [];
  const nodes = new Set([expression]);
  const { model } = statementOf(expression);
  const names = new Set<string>();
  for (const node of nodes) {
    for (const part of node.findAll("string", "identifier")) {
      if (part.is("string"))
        sources.push(stringValue(part) ?? part.text.replace(/^\w*["']|["']$/g, "").replace(/\{.*\}/, "**"));
      else if (!names.has(part.text)) {
        names.add(part.text);
        const setters = script
          .mentions(part.text)
          .filter((c) => variableSetBy(c) === part.text || c.text.startsWith(`def ${part.text}(`));
        for (const statement of setters.flatMap(({ start }) => model.regionsAt(start))) {
          for (const line of [statement, ...statement.descendants]) nodes.add(line.tree.root);
        }
      }
    }
  }
  return sources.filter((source) => /\.pyx?$/.test(source));
}

/** What each `cythonize` call of a script builds, as far as it shows. */
const sourcesByCall = oncePer((script: BuildScript): ReadonlyMap<CythonNode, string[]> => {
  const calls = pythonModelOf(script)
    .identifiers("cythonize")
    .flatMap((name) => {
      const callee = dottedName(name);
      return callee.fieldName === "function" ? (callee.parent ?? []) : [];
    });
  return new Map(
    calls.map((call) => {
      const modules = argumentOf(call, "module_list", 0);
      return [call, modules ? sourcesIn(modules, script) : []];
    }),
  );
});

function matches(pattern: string, path: string): boolean {
  const escaped = pattern
    .replace(/^\.\//, "")
    .replace(/%s|\{\}|^(?=\.pyx?$)/g, "**")
    .replace(/[.+^$(){}|[\]\\?]/g, "\\$&");
  const source = escaped.replace(/\*{2,}\/?|\*/g, (stars) => (stars === "*" ? "[^/]*" : ".*"));
  // A bare file name may be the last part of `os.path.join(...)`.
  return new RegExp(`${pattern.includes("*") ? "^" : "(?:^|/)"}${source}$`).test(path);
}

/** Whether the directive at `offset` in a Python build script reaches a module. */
export function reachInPython(command: Command, offset: number, module: CythonModel): Reach {
  const { script } = command;
  const model = pythonModelOf(script);
  const place = spanAt(model.regions(), offset)?.node?.parent?.nodeAt(offset);
  if (!place) return "maybe";
  if (place.closest("string") && place.closest("expression_statement")?.children[0]?.is("string")) return "no";
  if (script.name !== "setup.py") return "maybe";
  const certainty = isConditional(place) ? "maybe" : "sure";
  if (/directive_defaults/.test(command.text)) return certainty;

  const calls = [...sourcesByCall(script).keys()];
  const variables = withUsersInScript(command).map(variableSetBy);
  const receives = (call: CythonNode) => {
    const directives = argumentOf(call, "compiler_directives") ?? call.field("arguments")?.child("dictionary_splat");
    return Boolean(
      directives?.contains(place) || directives?.find((node) => node.is("identifier") && variables.includes(node.text)),
    );
  };
  if (!calls.some(receives)) return "maybe";
  const path = relative(dirname(script.file.path), sourcePathOf(module)).replaceAll("\\", "/");
  const covers = (call: CythonNode): Reach => {
    const sources = sourcesByCall(script).get(call) ?? [];
    if (sources.length > 0 && !sources.some((source) => matches(source, path))) return "no";
    return argumentOf(call, "exclude") || (sources.length === 0 && calls.length > 1) ? "maybe" : "sure";
  };
  const covering = calls.filter((call) => covers(call) !== "no");
  // A module that no call seems to name is built in a way that was not understood.
  if (covering.length === 0) return "maybe";
  if (!covering.some(receives)) return "no";
  return covering.every((call) => receives(call) && covers(call) === "sure") ? certainty : "maybe";
}
