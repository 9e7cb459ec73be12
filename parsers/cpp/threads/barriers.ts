import { oncePer, remember } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { localOf } from "../names/declarations.ts";
import { declarationsIn } from "../names/lookup.ts";
import type { CppNode } from "../node.ts";
import { isKeyword } from "../outline/words.ts";
import { filesReached } from "../preprocessor/includes.ts";
import { bodyOf, macrosNamed, wordsBehind } from "../preprocessor/macros.ts";
import { callOf } from "../syntax/expressions.ts";
import { isStandardName } from "../types/cpp-type.ts";
import { isFloatMath, isOverloadedMath } from "../types/math.ts";

const CALLED = /\b[A-Za-z_]\w*(?=\s*(?:<[^<>;(){}]*>\s*)?\()/g;
/** Bounds the search through functions that call functions. */
const MOST_FUNCTIONS = 40;

/** The names that are called in a stretch of masked code, without parsing it. Casts and macros are among them. */
export function namesCalledIn(code: string): string[] {
  return [...new Set(code.match(CALLED))].filter(
    (word) => /^_*asm/.test(word) || !(isKeyword(word) || word === "decltype"),
  );
}

const functionBodies = oncePer((_: CppModel) => new Map<string, readonly string[]>());

/** The masked bodies of the functions with that name in the nearest file that has any. */
function bodiesOfFunction(model: CppModel, name: string, searchesHeaders: boolean): readonly string[] {
  if (name === "") return [];
  return remember(functionBodies(model), `${name} ${searchesHeaders}`, () => {
    for (const file of searchesHeaders ? filesReached(model) : [model]) {
      const bodies = declarationsIn(file, name).flatMap(({ item: { kind, body, source } }) =>
        kind === "function" && body ? source.code.slice(body.start, body.end) : [],
      );
      if (bodies.length > 0) return bodies;
    }
    return [];
  });
}

/** Whether a word matches, or stands for a macro or a function of the project's that comes to a call that does. */
export function reaches(model: CppModel, word: string, target: RegExp): boolean {
  const words = new Set([word]);
  let functions = 0;
  for (const next of words) {
    if (target.test(next)) return true;
    for (const inner of wordsBehind(model, next)) if (target.test(inner)) return true;
    if (isStandardName(next) || ++functions > MOST_FUNCTIONS) continue;
    const bodies = [...macrosNamed(model, next).map(bodyOf), ...bodiesOfFunction(model, next, true)];
    for (const called of bodies.flatMap(namesCalledIn)) words.add(called);
  }
  return false;
}

/** What makes the threads of a block wait for each other. */
export const BLOCK_BARRIER = /^(?:__syncthreads(?:_and|_or|_count)?|__barrier_sync(?:_count)?|sync|CTA_SYNC)$/;

/** The toolkit's functions that involve no other warp. */
const LOCAL_INTRINSIC =
  /^(?:atomic[A-Z]\w+|__(?!syncthreads|barrier|cluster|pipeline|mbarrier|asm)\w+|make_(?:u?int|float|double)[1-4]|\w+_cast|printf|assert|is(?:nan|inf|finite))$/;

function isPlainFunction(name: string): boolean {
  const call = { name, scope: "", receiver: undefined };
  return (
    LOCAL_INTRINSIC.test(name) ||
    isOverloadedMath(call) ||
    isFloatMath(call) ||
    (isStandardName(name) && !/^(cuda|hip)/.test(name))
  );
}

/** True unless every call that `name` comes to is known, from this file's functions and macros, to hold no barrier. */
function mayHideBarrier(model: CppModel, name: string): boolean {
  const names = new Set([name]);
  for (const next of names) {
    if (isPlainFunction(next)) continue;
    const bodies = [...macrosNamed(model, next).map(bodyOf), ...bodiesOfFunction(model, next, false)];
    if (bodies.length === 0 || BLOCK_BARRIER.test(next) || names.size > MOST_FUNCTIONS) return true;
    for (const body of bodies) {
      for (const called of namesCalledIn(body)) names.add(called);
      for (const macro of body.match(/(?<=(?:^|[;{})])\s*)[A-Z_]\w*(?=\s*(?:;|$))/g) ?? []) names.add(macro);
    }
  }
  return false;
}

const ACCESSOR = /^(?:size|data|begin|end)$/;

/** Without parsing: true only if masked code has a call for which `maySynchronize` holds. */
export function holdsPossibleBarrier(code: string): boolean {
  const [outsideLambdas = ""] = code.split(/\[[&=\]]/, 1);
  if (outsideLambdas.includes("__syncthreads")) return true;
  return (outsideLambdas.match(/(?<=\.|->)\w+(?=\()/g) ?? []).some((name) => !ACCESSOR.test(name));
}

/** A call, inline assembly, or a macro that stands as a statement. */
export function mayBeCall(node: CppNode): boolean {
  if (node.type === "identifier") return node.parent?.type === "expression_statement";
  return node.is("call_expression", "compound_literal_expression", "gnu_asm_expression", "operator_call");
}

/** Whether a node for which `mayBeCall` holds is, or may come to, a barrier for the whole block. */
export function maySynchronize(model: CppModel, node: CppNode): boolean {
  const call = callOf(node);
  if (!call) return !node.is("identifier") || mayHideBarrier(model, node.text);
  if (call.receiver) return !ACCESSOR.test(call.name);
  // A local type, or a template parameter, is a cast.
  const local = localOf(call.callee);
  if (local) return !/alias|opaque/.test(local.kind);
  if (isStandardName(`${call.scope}::`)) return /sync|barrier|wait|reduce|scan/i.test(call.name);
  return !/_t(?:ype)?$/.test(call.name) && mayHideBarrier(model, call.name);
}
