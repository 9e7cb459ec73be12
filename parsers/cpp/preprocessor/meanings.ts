import { oncePer, remember } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { type Branch, branchesBefore, withParents } from "../outline/branches.ts";
import { ANY, type Condition, FALSE } from "./condition.ts";
import { atLeast, conditionOf, type Fact, includeGuardOf, isImpliedAt, mayCompileWith } from "./configurations.ts";
import { type Definition, macrosNamed, wordsBehind, wordsThrough } from "./macros.ts";

/** What a condition's outcome says of the macros in it. */
function factsFrom(condition: Condition | undefined, holds: boolean): Fact[] {
  switch (condition?.kind) {
    case "not":
      return factsFrom(condition.operand, !holds);
    case "defined":
      return [[exactly(condition.name), holds ? ANY : null]];
    case "name":
      return [[exactly(condition.name), holds ? atLeast(1) : FALSE]];
    case "binary":
      if (condition.operator !== (holds ? "&&" : "||")) return [];
      return [...factsFrom(condition.left, holds), ...factsFrom(condition.right, holds)];
    default:
      return [];
  }
}

function exactly(name: string): RegExp {
  return new RegExp(`^${name.replace(/\W/g, "\\$&")}$`);
}

const knownFacts = new WeakMap<Branch, readonly Fact[]>();

function factsIn(model: CppModel, innermost: Branch): readonly Fact[] {
  return remember(knownFacts, innermost, () =>
    withParents(innermost)
      .filter((branch) => branch !== includeGuardOf(model))
      .flatMap((branch) => [
        ...factsFrom(conditionOf(branch), true),
        ...branchesBefore(branch).flatMap((earlier) => factsFrom(conditionOf(earlier), false)),
      ]),
  );
}

/** The definitions of a macro that can be in force at `offset`. All of them, if none seems to be. */
function macrosAt(model: CppModel, name: string, offset: number): readonly Definition[] {
  const all = macrosNamed(model, name);
  if (all.length < 2) return all;
  const branch = model.outline.branches.at(offset);
  // `#ifndef X` around a definition of X does not contradict a later `#ifdef X`.
  const facts = branch ? factsIn(model, branch).filter(([pattern]) => !pattern.test(name)) : [];
  const possible = inOrderAt(model, all, offset).filter(
    (macro) => facts.length === 0 || mayCompileWith(macro.model, macro.start, facts),
  );
  return possible.length > 0 ? possible : all;
}

/** Of a file's own definitions, those above `offset` that no later one is sure to replace. */
function inOrderAt(model: CppModel, all: readonly Definition[], offset: number): readonly Definition[] {
  // A macro's body is looked up where it is expanded.
  if (all[0]?.model !== model || model.outline.macroAt(offset)) return all;
  const above = all.filter(({ start }) => start < offset);
  return above.slice(
    Math.max(
      0,
      above.findLastIndex(({ start }) => isImpliedAt(model, start, model, offset)),
    ),
  );
}

const hasOneMeaning = oncePer((_: CppModel) => new Map<string, boolean>());

/** Like `wordsBehind`, with each macro meaning what it means in the branch at `offset`. */
export function wordsBehindAt(model: CppModel, name: string, offset: number): ReadonlySet<string> {
  const anywhere = wordsBehind(model, name);
  if (anywhere.size === 1) return anywhere;
  const isFixed = remember(hasOneMeaning(model), name, () =>
    [...anywhere].every((word) => macrosNamed(model, word).length < 2),
  );
  return isFixed ? anywhere : wordsThrough(name, (word) => macrosAt(model, word, offset));
}
