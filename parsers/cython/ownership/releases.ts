import { findPath, summarize } from "../../../src/flow/index.ts";
import { positionalArguments, withoutCasts } from "../expressions.ts";
import { placeName } from "../flow/accesses.ts";
import { bodyAround, bodyIn, type CythonEdge, definitionsOf, type Step } from "../flow/body.ts";
import { comparisonOf, numberIn } from "../flow/claims.ts";
import type { Variable } from "../names/declarations.ts";
import { usesOf } from "../names/resolve.ts";
import { homeOf } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { blocksAround, type Statement } from "../outline/statement.ts";
import { isKind } from "../types/c-type.ts";
import { parameterFor } from "../types/destination.ts";
import { typeOf } from "../types/type-of.ts";
import { calledBy, externCalledBy } from "./callees.ts";
import {
  BUFFERS,
  CPP_HEAP,
  type Family,
  familiesFor,
  REALLOCATES,
  RELEASING_WORDS,
  TIDYING_WORDS,
} from "./families.ts";
import { isNamedReleaser } from "./names.ts";
import { type Use, useOfValue } from "./uses.ts";

const SELF_RELEASING_WORDS = /free|destroy|delete|release|dispose|unref|decref|destruct|drop/i;

/** A use that surely gives a resource back. */
export interface Release {
  /** Nothing if the releaser is known only by its name. */
  readonly family: Family | undefined;
}

/** The family whose own releaser, or `del`, a use is. */
export function familyReleasing(use: Use): Family | undefined {
  if (use.kind === "delete") return isKind(typeOf(use.at), "pointer") ? CPP_HEAP : undefined;
  const call = use.kind === "pass" || use.kind === "address" ? use.call : undefined;
  if (!call || use.isInside) return undefined;
  const family = familiesFor(call.model).byReleaser.get(externCalledBy(call));
  if (use.kind === "address" && family !== BUFFERS) return undefined;
  return positionalArguments(call).length === 1 || isLastPointer(use.at, call) ? family : undefined;
}

/** A releaser with several arguments, as in `pool_free(pool, block)`, releases the last one that is no number. */
function isLastPointer(argument: CythonNode, call: CythonNode): boolean {
  const all = positionalArguments(call);
  return (all.findLast((other) => !isKind(typeOf(other), "integer", "float", "enum")) ?? all[0]) === argument;
}

export function isReallocated(use: Use): boolean {
  return (
    use.kind === "pass" && REALLOCATES.test(externCalledBy(use.call)) && positionalArguments(use.call)[0] === use.at
  );
}

export function releaseBy(use: Use): Release | undefined {
  const family = familyReleasing(use);
  if (family) return { family };
  if (use.kind !== "pass" || use.isInside) return undefined;
  const { kind, signature } = calledBy(use.call);
  if (kind === "extern") return signature && isNamedReleaser(signature) ? { family: undefined } : undefined;
  const parameter = kind === "project" ? parameterFor(use.at) : undefined;
  return parameter && releaseOf(parameter);
}

/** The function that a use hands the value to, or the method that it calls on it. */
function handlerOf(use: Use): CythonNode | undefined {
  if (use.kind === "pass" || use.kind === "address") return use.call;
  const member = use.kind === "follow" ? use.at.parent : undefined;
  return member?.is("attribute") && member.fieldName === "function" ? member.parent : undefined;
}

/** The name of the releaser, if a use hands the value to a function that is one or is named like one. */
export function releaserNamedBy(use: Use): string | undefined {
  const family = familyReleasing(use);
  if (family === CPP_HEAP) return "del";
  const call = use.kind === "pass" || use.kind === "address" ? use.call : undefined;
  const { name = "", kind } = call ? calledBy(call) : {};
  if (!call || use.isInside || kind === "python") return undefined;
  return family || (RELEASING_WORDS.test(name) && isLastPointer(use.at, call)) ? name : undefined;
}

/** Whether a use may be meant as a release. */
export function mayRelease(use: Use): boolean {
  const call = handlerOf(use);
  if (!call) return use.kind === "delete";
  const { name, kind } = calledBy(call);
  // `batch.Delete(key)` and `rows.clear()` leave their object alive.
  if (use.kind === "follow")
    return kind !== "project" && positionalArguments(call).length === 0 && SELF_RELEASING_WORDS.test(name);
  const isNamedSo =
    kind !== "project" &&
    (RELEASING_WORDS.test(name.replace(/release_?lock/i, "")) ||
      TIDYING_WORDS.test(name.replace(/app?end|send|extend|termin?al|determ/i, "")));
  return (isNamedSo && !use.isInside) || familyReleasing(use) !== undefined || isReallocated(use);
}

/** What an edge shows of the pointer or handle in one of these places: that there is none, or that there is one. */
export function presenceAlong({ from, kind }: CythonEdge, places: readonly string[]): boolean | undefined {
  if (!from.syntax || from.role || (kind !== "true" && kind !== "false")) return undefined;
  const { left, relation, right } = comparisonOf(from.syntax, kind === "true");
  const holds = (side: CythonNode | undefined) =>
    side !== undefined && places.includes(placeName(withoutCasts(side).field("name") ?? side) ?? "");
  if (holds(left) === holds(right)) return undefined;
  // A new resource equals nothing else, and a handle that is not positive is an error.
  if (relation === "==" || relation === "!=") return relation === "!=";
  return holds(left) && (numberIn(right) ?? 2) <= 1 ? relation.startsWith(">") : undefined;
}

/** `if made == NULL:` in a `finally`: the call that should have made it has failed. */
function undoesFailedCall({ keyword, node, parent }: Statement): boolean {
  const test = keyword === "if" && parent?.keyword === "finally" ? node?.field("condition") : undefined;
  const { relation, right } = test ? comparisonOf(test) : {};
  return relation === "==" && right?.text === "NULL";
}

/** Whether code tidies up on the way out of a function that has failed or ends early. */
export function isOnEarlyExit(node: CythonNode): boolean {
  const leaves = ({ keyword, last }: Statement) =>
    /^(?:if|elif|else)$/.test(keyword) && /^(?:raise|return)$/.test(last.keyword);
  const blocks = blocksAround(node).filter(({ role }) => role === "plain");
  return blocks.some(
    (block) =>
      block.keyword === "except" ||
      undoesFailedCall(block) ||
      (leaves(block) && (block.last.parent === block || block.last.parent?.keyword === "else")),
  );
}

/** How a function releases a parameter, if it does so on every path where that is not NULL. */
const releaseOf: (parameter: Variable) => Release | undefined = summarize<Variable, Release | undefined>({
  assumed: undefined,
  unknown: undefined,
  compute(parameter) {
    const releases = usesOf(parameter).flatMap((name) => {
      const release = releaseBy(useOfValue(name));
      const isOriginal = release && definitionsOf(name).every((write) => write?.at === parameter.at);
      return isOriginal ? { ...release, steps: bodyAround(name)?.graph.nodesAt(name) ?? [] } : [];
    });
    const graph = releases.length > 0 ? bodyIn(homeOf(parameter))?.graph : undefined;
    if (!graph) return undefined;
    const releasing = new Set<Step>(releases.flatMap(({ steps }) => steps));
    const skipping = findPath(graph.entry, {
      to: (node) => node === graph.exit,
      avoiding: (node) => releasing.has(node),
      follows: (edge) => edge.kind !== "may-raise" && presenceAlong(edge, [parameter.name]) !== false,
    });
    const family = releases[0]?.family;
    return skipping ? undefined : { family: releases.every((other) => other.family === family) ? family : undefined };
  },
  equals: (a, b) => !a === !b && a?.family === b?.family,
});
