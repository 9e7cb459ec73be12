import type { Location } from "../../../src/core/index.ts";
import { summarize } from "../../../src/flow/index.ts";
import { modelsMentioning } from "../build/project-files.ts";
import { isSideCode, isSideCodeAt } from "../build/side-code.ts";
import { callersOf } from "../calls/callers.ts";
import { ownerOf } from "../flow/function-flow.ts";
import { itemAround } from "../functions/execution-space.ts";
import type { CppModel } from "../model.ts";
import { type Declared, declaredBy, hasSpecifier, localOf, usesOf } from "../names/declarations.ts";
import { classesAround, membersOf } from "../names/resolve.ts";
import type { CppNode } from "../node.ts";
import type { Item } from "../outline/items.ts";
import { statementBefore } from "../outline/statement-tokens.ts";
import { targetAssigned } from "../syntax/expressions.ts";
import { isKeptAt, isReleasedOrKept, pointerTaking } from "./ownership.ts";
import { isAutomatic, withAnyCasts } from "./pointers.ts";
import { RELEASE_WORD } from "./release-words.ts";

/** A local or a member that is lost while it holds memory or a handle. */
export interface Leak {
  readonly name: string;
  /** The closing brace of the local's scope, or the name of the destructor. */
  readonly lostAt: Location;
  /** What leaks it once each time. */
  readonly by: "call" | "object";
}

function leakOfLocal(local: Declared | undefined): Leak | undefined {
  if (!isAutomatic(local) || isReleasedOrKept(local)) return undefined;
  const { file, end } = local.declaration.closest("compound_statement") ?? local.declaration;
  return { name: local.name, lostAt: file.at(end - 1, end), by: "call" };
}

/** A name that more files have is probably that of several things. */
const MOST_FILES = 12;

/** The destructor of the class around `place`, if it stands in the same file and releases something. */
function releasingDestructorAt(place: CppNode): Location | undefined {
  const { model } = place;
  const method = itemAround(model, place);
  const owner = method?.parent?.kind === "class" ? method.parent.name?.parts.at(-1) : method?.name?.parts.at(-2);
  const releases = ({ body, source }: Item) => body && RELEASE_WORD.test(source.code.slice(body.start, body.end));
  const items = (owner ? model.offsetsOf(owner) : []).flatMap((offset) => model.outline.itemsAt(offset));
  const name = items.find((item) => item.name?.parts.at(-1) === `~${owner}` && releases(item))?.name;
  return name && model.file.at(name.start, name.end);
}

/** Whether the mention of a member at `offset` may release what it holds or hand that on. */
function mayBeKeptAt(model: CppModel, offset: number): boolean {
  const { outline } = model;
  if (!outline.isCode(offset)) return false;
  if (outline.macroAt(offset)) return true;
  return model.regionsAt(offset).some(({ tree }) => {
    const name = tree.root.nodeAt(offset);
    if (tree.errors.length > 0 || name.start !== offset) return true;
    if (name.parent?.is("field_initializer") || name.closest("field_declaration")) return false;
    return isKeptAt(name.parent?.is("field_expression") && name.fieldName === "field" ? name.parent : name);
  });
}

/** Whether a statement of the file has both the name and a word that releases. */
function seemsReleased(model: CppModel, name: string): boolean {
  return model.offsetsOf(name).some((at) => statementBefore(model, at).some((word) => RELEASE_WORD.test(word)));
}

/** A member that nothing in the project releases or hands on, in a class whose destructor releases others. */
function leakOfMember(place: CppNode, mustBePointer = false): Leak | undefined {
  const word = place.field("argument")?.is("this") ? place.field("field") : place;
  if (!word?.is("identifier", "field_identifier") || localOf(word)) return undefined;
  const { model, text: name } = word;
  const lostAt = seemsReleased(model, name) ? undefined : releasingDestructorAt(place);
  const [member] = lostAt ? classesAround(place).flatMap((owner) => membersOf(owner, name)) : [];
  if (!lostAt || !member || hasSpecifier(member.declared, "static")) return undefined;
  if (mustBePointer && member.declared.depth === 0) return undefined;
  const users = modelsMentioning(model, name);
  const isKept =
    users.length > MOST_FILES || users.some((user) => user.offsetsOf(name).some((at) => mayBeKeptAt(user, at)));
  return isKept ? undefined : { name, lostAt, by: "object" };
}

/** The leak of the local or member whose address an allocator is given, at the first call that fills a local. */
export function leakOfTarget(target: CppNode, isFilled: (use: CppNode) => unknown): Leak | undefined {
  const local = localOf(target);
  if (!local || local.declaration.is("field_declaration")) return leakOfMember(target);
  return usesOf(local).find(isFilled) === target ? leakOfLocal(local) : undefined;
}

/** The leak of the local or member pointer that takes the result of `malloc` or `new`. */
export function leakOfResult(allocation: CppNode): Leak | undefined {
  const value = withAnyCasts(allocation);
  const initializer = value.parent?.parent?.is("field_initializer") ? value.parent.parent : undefined;
  const place = initializer?.children[0] ?? targetAssigned(value);
  const local = pointerTaking(allocation);
  return local || !place ? leakOfLocal(local) : leakOfMember(place, true);
}

export function isInMain(node: CppNode): boolean {
  return declaredBy(ownerOf(node)).at(-1)?.name === "main";
}

/** Whether a leak here does not add up in the product: it is in `main`, or in code beside the product. */
export function leaksOnlyOnce(node: CppNode): boolean {
  return isInMain(node) || isSideCodeAt(node);
}

/** Whether a node runs at most once in a program: no loop is around it, nor around the one chain of calls from `main`. */
export function runsOnlyOnce(node: CppNode): boolean {
  const owner = node.closest(
    "function_definition",
    "lambda_expression",
    "for_statement",
    "for_range_loop",
    "while_statement",
    "do_statement",
  );
  return owner?.is("function_definition") === true && (isInMain(node) || isCalledOnce(owner));
}

/** A sample's only call says nothing of how users call a library. */
const isCalledOnce: (owner: CppNode) => boolean = summarize<CppNode, boolean>({
  assumed: false,
  unknown: false,
  compute(owner) {
    const { calls, isComplete } = callersOf(owner);
    const [call, another] = calls;
    return isComplete && call !== undefined && !another && !isSideCode(call.model) && runsOnlyOnce(call);
  },
});
