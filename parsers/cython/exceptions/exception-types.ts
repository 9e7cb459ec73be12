import { withoutParentheses } from "../../../src/core/index.ts";
import { classAt } from "../functions/classes.ts";
import { externalName, resolve } from "../names/resolve.ts";
import type { CythonNode } from "../node.ts";
import { blocksAround } from "../outline/statement.ts";

/** The built-in exceptions whose base is not `Exception` itself. */
const BUILTIN_BASES: readonly [RegExp, string][] = [
  [/^(?:Index|Key)Error$/, "LookupError"],
  [/^(?:Overflow|ZeroDivision|FloatingPoint)Error$/, "ArithmeticError"],
  [/^(?:NotImplemented|Recursion)Error$/, "RuntimeError"],
  [/^Unicode\w+Error$/, "UnicodeError"],
  [/^UnicodeError$/, "ValueError"],
  [/^ModuleNotFoundError$/, "ImportError"],
  [/^UnboundLocalError$/, "NameError"],
  [/^(?:Connection\w+|BrokenPipe)Error$/, "ConnectionError"],
  [/^(?:File\w+|Permission|Timeout|Connection|Interrupted|BlockingIO|\w+Directory|\w*Process\w*)Error$/, "OSError"],
  [/^\w+Warning$/, "Warning"],
];

const builtinNamed = (node: CythonNode | undefined) =>
  /^builtins\.(\w+)$/.exec(externalName(node) ?? "")?.[1]?.replace(/^(?:IO|Environment)Error$/, "OSError");

/** The names of an exception class and of its bases. Nothing unless all are known. */
function ancestryOf(name: CythonNode): string[] | undefined {
  const [entity] = resolve(name);
  const lineage = entity?.kind === "type" && entity.statement.role === "class" ? classAt(entity.statement).lineage : [];
  const bases = lineage.map(({ first }) => first.node?.field("superclasses")?.children ?? []);
  const builtin = builtinNamed(lineage.length > 0 ? bases.at(-1)?.[0] : name);
  if (!builtin || bases.some(({ length }) => length > 1)) return undefined;
  const builtins = new Set([builtin]);
  for (const known of builtins) builtins.add(BUILTIN_BASES.find(([names]) => names.test(known))?.[1] ?? "Exception");
  return [...lineage.map((owner) => owner.name), ...builtins];
}

const typesIn = (handler: CythonNode) => {
  const bare = withoutParentheses(handler.is("as_pattern") ? (handler.children[0] ?? handler) : handler);
  return bare.is("tuple") ? bare.children : [bare];
};

/** The class that a `raise` raises, and its bases. Nothing if that is not known. */
export function exceptionRaisedBy(raise: CythonNode): string[] | undefined {
  const [first] = raise.children;
  const value = first?.is("expression_list") ? first.children[0] : first;
  if (value) return ancestryOf(value.is("call") ? (value.field("function") ?? value) : value);
  const caught = blocksAround(raise)
    .find(({ keyword }) => keyword === "except")
    ?.node?.field("value");
  return caught && ancestryOf(typesIn(caught)[0] ?? caught);
}

/** Whether the types of an `except` line may take an exception. */
export function catches(handler: CythonNode, exception: readonly string[] | undefined): boolean {
  return typesIn(handler).some((type) => {
    const [name] = ancestryOf(type) ?? [];
    return !exception || name === undefined || name === "BaseException" || exception.includes(name);
  });
}
