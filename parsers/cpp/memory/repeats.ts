// Whether a leak adds up.

import { summarize } from "../../../src/flow/index.ts";
import { modelsMentioning } from "../build/project-files.ts";
import { isSideCode, isSideCodeAt } from "../build/side-code.ts";
import { isExampleCode } from "../build/test-code.ts";
import { callersOf } from "../calls/callers.ts";
import { ownerOf } from "../flow/function-flow.ts";
import { LOOP_STATEMENTS } from "../flow/statements.ts";
import { functionAround, itemAround } from "../functions/execution-space.ts";
import { type Declared, declaredBy, hasSpecifier } from "../names/declarations.ts";
import { classesAround, resolve } from "../names/resolve.ts";
import { codeAfter } from "../names/written-names.ts";
import type { CppNode } from "../node.ts";
import { callOf, partsOf } from "../syntax/expressions.ts";
import type { Resource } from "./acquisitions.ts";
import type { Leak } from "./leaks.ts";

export function isInMain(node: CppNode): boolean {
  return /(?:^|_)main$/.test(declaredBy(ownerOf(node)).at(-1)?.name ?? "");
}

/** Whether the product can lose more and more by what `node` acquires. */
export function addsUp(node: CppNode, resource: Resource, leak?: Leak): boolean {
  if (isInMain(node) || isSideCodeAt(node) || allocatesOneNumber(node)) return false;
  if (!leak?.owner) return !(leak && resource === "handle" && isSlight(node, leak.releaser)) && repeats(node);
  // Most objects that own something are few and live long, so only their device memory is missed.
  return resource === "device" && leak.hasReleasedSibling === true && !lastsToTheEnd(leak, node);
}

/** `malloc(sizeof(int))`, for a status or a sum. */
function allocatesOneNumber(node: CppNode): boolean {
  const call = callOf(node);
  const [size] = call?.name === "malloc" ? call.arguments : [];
  return size?.is("sizeof_expression") === true && size.field("type")?.children.every(isNumberType) === true;
}

const isNumberType = (part: CppNode) => part.is("primitive_type", "sized_type_specifier");

const SMALL_HANDLE = /Stream|Event|Desc|Layout|Preference|Mat|Vec/;

/** A handle of a few bytes is missed only where the function destroys others of its kind, or where it orders two streams. */
function isSlight(node: CppNode, releaser: string): boolean {
  const library = /^(?:cuda(?:Stream|Event)|[a-z]+)/.exec(releaser)?.[0] ?? releaser;
  const showsCare = (part: CppNode) => {
    const name = callOf(part)?.name ?? "";
    return (
      (name.startsWith(library) && /destroy/i.test(name)) || (library === "cudaEvent" && name === "cudaStreamWaitEvent")
    );
  };
  return SMALL_HANDLE.test(releaser) && !node.root.find(showsCare);
}

const SETS_UP = /init|set_?up|config|alloc|create|load|open|start/i;

/** Whether a member is set up in an object that the program makes only once. */
function lastsToTheEnd({ owner }: Leak, node: CppNode): boolean {
  const method = itemAround(node.model, node)?.name?.parts.at(-1) ?? "";
  if (runsOnlyOnce(node)) return true;
  return owner !== undefined && (method === owner.declared.name || SETS_UP.test(method)) && isMadeOnce(owner.declared);
}

const DIAGNOSTIC = /^(?:test|debug|dbg|print|dump|diagnostics?|verify|help|usage|bench(?:mark)?|profil(?:er|ing))$/;
const OCCASIONAL =
  /^(?:init\w*|setup|config\w*|register|parse|load|build|export|import|save|write|report|tune|autotune)$/;

/** The words of the name of a function: `saveXML_file` has three. */
function wordsOfName(owner: CppNode): string[] {
  const name = itemAround(owner.model, owner)?.name?.parts.at(-1) ?? "";
  return name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g)?.map((word) => word.toLowerCase()) ?? [];
}

function isConstructor(owner: CppNode): boolean {
  const name = itemAround(owner.model, owner)?.name?.parts.at(-1);
  return classesAround(owner).some(({ declared }) => declared.name === name);
}

/** Whether a function, going by its name, runs at start-up, on a user's request or while debugging. */
function runsSeldom(owner: CppNode): boolean {
  return isConstructor(owner) || wordsOfName(owner).some((word) => DIAGNOSTIC.test(word) || OCCASIONAL.test(word));
}

/** Whether a node may run again and again: in a loop, or in a function that does. */
function repeats(node: CppNode): boolean {
  const owner = node.closest("function_definition");
  if (!owner) return true;
  if (runsSeldom(owner)) return false;
  return (
    node.closest(...LOOP_STATEMENTS) !== undefined || (!isInMain(owner.field("body") ?? node) && isCalledOften(owner))
  );
}

/** Callers that are out of sight, as those of a library are, may call as often as they like. */
const isCalledOften: (owner: CppNode) => boolean = summarize<CppNode, boolean>({
  assumed: false,
  unknown: true,
  compute(owner) {
    const { calls, isComplete } = callersOf(owner);
    const own = calls.filter(({ model }) => !isSideCode(model));
    return own.length === 0 || !isComplete || own.some(repeats);
  },
});

/** For a mention of a class, whether the object that it makes is made once. Nothing if it makes none. */
function makesOnce(word: CppNode): boolean | undefined {
  const user = word.closest(
    "new_expression",
    "call_expression",
    "base_class_clause",
    "declaration",
    "field_declaration",
    "compound_statement",
    "parameter_list",
  );
  const [holder] = classesAround(word);
  if (!user || user.is("compound_statement", "parameter_list") || word.fieldName === "scope") return undefined;
  if (user.is("base_class_clause")) {
    const derived = itemAround(word.model, word);
    const [entity] = derived ? resolve(word, derived.name?.parts.slice(-1) ?? [], true) : [];
    return entity !== undefined && isMadeOnce(entity.declared);
  }
  if (user.is("new_expression", "call_expression"))
    return /^\w*_cast$|^sizeof$/.test(callOf(user)?.name ?? "")
      ? undefined
      : !user.field("declarator") && runsOnlyOnce(user);
  const [variable] = declaredBy(user).filter(
    ({ kind, depth, isArray, isReference }) => kind === "variable" && !isReference && (isArray || depth === 0),
  );
  if (!variable || /_ptr\b/.test(variable.type?.text ?? "") || hasSpecifier(variable, "extern")) return undefined;
  // It may be the element of a container.
  if (variable.isArray || partsOf(variable.type).at(-1)?.text !== word.text) return false;
  if (user.is("field_declaration")) return holder !== undefined && isMadeOnce(holder.declared);
  return !functionAround(user) || hasSpecifier(variable, "static") || runsOnlyOnce(user);
}

const MOST_FILES = 64;

/** Whether the product makes objects of a class, and each of them once: as a global, from `main`, or inside another such object. */
const isMadeOnce: (owner: Declared) => boolean = summarize<Declared, boolean>({
  assumed: false,
  unknown: false,
  compute({ name, nameNode: { model } }) {
    const users = modelsMentioning(model, name).filter((user) => !isExampleCode(user));
    const singleton = new RegExp(`\\bstatic\\s+(?:[\\w:]+<\\s*)?${name}\\b[\\s>*&]*\\w*[iI]nstance`);
    if (singleton.test(model.outline.code())) return true;
    let isMade = false;
    for (const user of users.length > MOST_FILES ? [] : users) {
      // A scope or a pointer makes no object.
      for (const at of user.offsetsOf(name).filter((at) => !codeAfter(user, at + name.length, /^(?:::|[*&])/))) {
        const word = user.nodeAt(at);
        const verdict = word?.text === name ? makesOnce(word) : undefined;
        if (verdict === false) return false;
        isMade ||= verdict === true;
      }
    }
    return isMade;
  },
});

/** Whether a node runs at most once in a program: no loop is around it, nor around the one chain of calls from `main`. */
function runsOnlyOnce(node: CppNode): boolean {
  const owner = node.closest("function_definition", "lambda_expression", ...LOOP_STATEMENTS);
  return owner?.is("function_definition") === true && (isInMain(node) || isCalledOnce(owner));
}

/** A sample's only call says nothing of how users call a library. */
const isCalledOnce: (owner: CppNode) => boolean = summarize<CppNode, boolean>({
  assumed: false,
  unknown: false,
  compute(owner) {
    const [home] = classesAround(owner);
    if (home && isConstructor(owner)) return isMadeOnce(home.declared);
    const { calls, isComplete } = callersOf(owner);
    const [call, another] = calls;
    return isComplete && call !== undefined && !another && !isSideCode(call.model) && runsOnlyOnce(call);
  },
});
