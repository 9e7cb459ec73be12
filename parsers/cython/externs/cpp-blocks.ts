import { mayMention, oncePer } from "../../../src/core/index.ts";
import { callOfName, callsOf, mentionsOf } from "../calls/callers.ts";
import { filesSeeing, homeOfNames } from "../functions/reach.ts";
import { functionAt, type Signature } from "../functions/signature.ts";
import { resolve } from "../names/resolve.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";
import type { CType } from "../types/c-type.ts";
import { baseType, typeNamed } from "../types/declared.ts";
import { headerNameOf } from "./externs.ts";

/** Extern blocks that declare C++, and the calls of what they declare. */

/** Whether a block has a namespace, a class, or a C++ header. */
export const isCppBlock = oncePer(
  (block: Statement): boolean =>
    block.node?.token("namespace") !== undefined ||
    /\.(?:hpp|hh|hxx|cuh)>?$/.test(headerNameOf(block)) ||
    block.descendants.some(({ role, node }) => role === "record" && node?.token("cppclass")),
);

function functionsAt(lines: readonly Statement[]): Signature[] {
  return lines
    .filter((line) => line.role === "declaration" && mayMention(line.model, line, /\(/))
    .flatMap((line) => functionAt(line) ?? [])
    .filter(({ form, hasBody }) => form === "function" && !hasBody);
}

/** The functions, methods and constructors of a block. */
export function cppFunctionsIn(block: Statement): Signature[] {
  return functionsAt(block.descendants);
}

/** Those that have no clause, or `except *`. A line that plainly ends in another clause is not parsed. */
export function uncaughtFunctionsIn(block: Statement): Signature[] {
  const mayLackClause = ({ model, text }: Statement) =>
    !model.project.usesShortcuts || !/(?:except[ \t]*\+|noexcept)[\w \t]*$/.test(text);
  return functionsAt(block.descendants.filter(mayLackClause)).filter(({ clause }) => !clause || clause.kind === "star");
}

export function classConstructedBy({ statement, name }: Signature): Statement | undefined {
  const owner = statement.container;
  return owner?.role === "record" && owner.node?.field("name")?.text === name?.text ? owner : undefined;
}

const argumentCount = (call: CythonNode | undefined) => call?.field("arguments")?.children.length ?? 0;

/** How many arguments each construction of a class has: by `new`, by a call, or as a plain variable. */
function constructionsOf(owner: Statement, name: string): number[] {
  const isOwner = (type: CType | undefined) => type?.kind === "cppclass" && type.definition === owner;
  return filesSeeing(homeOfNames([owner.model]), name).flatMap((file) => {
    const called = mentionsOf(file, name).filter((use) => callOfName(use) && isOwner(typeNamed(resolve(use))));
    const holders = file
      .identifiers(name)
      .flatMap(({ parent }) => (parent?.is("c_type") && isOwner(baseType(parent)) && parent.parent) || []);
    const isPlainVariable = (holder: CythonNode) =>
      holder.children.some((part) => part.is("init_declarator") && part.children[0]?.allChildren.length === 1);
    const made = holders.filter((holder) => holder.is("new_expression") || isPlainVariable(holder));
    return [...called.map(callOfName), ...made].map(argumentCount);
  });
}

/** Whether some call in the project has this declaration's name and number of arguments. */
export function isCalledByProject(signature: Signature): boolean {
  const parameters = signature.syntax.field("parameters");
  const owner = classConstructedBy(signature);
  const counts = owner ? constructionsOf(owner, signature.name?.text ?? "") : callsOf(signature).map(argumentCount);
  const required = parameters?.children.filter((parameter) => !parameter.field("value")).length ?? 0;
  const most = parameters?.token("...") ? Number.POSITIVE_INFINITY : (parameters?.children.length ?? 0);
  return counts.some((count) => required <= count && count <= most);
}
