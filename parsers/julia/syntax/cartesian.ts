/** Reads the macros of Base.Cartesian. A family is a variable with one member for each dimension: `c_1` to `c_N`. */
import type { JuliaNode } from "../node.ts";
import { ASSIGNMENTS, bare, integerOf, type MaybeNode } from "./expressions.ts";
import { type MacroCall, macroOf } from "./macros.ts";

export interface Nest {
  readonly macro: MacroCall;
  readonly rank: JuliaNode;
  /** The family of the loop variables. */
  readonly counter: string;
  readonly pre: MaybeNode;
  readonly post: MaybeNode;
  readonly body: JuliaNode;
}

/** `@nloops N i range [PRE [POST]] body`. */
export function nestOf(node: JuliaNode): Nest | undefined {
  const macro = macroOf(node, "@nloops");
  const [rank, counter, , ...rest] = macro?.args ?? [];
  const body = rest.pop();
  return macro && rank && counter && body && { macro, rank, counter: counter.text, pre: rest[0], post: rest[1], body };
}

/** The family that `c_d` or `c_{d+1}` is a member of, inside `lambda`, which is `d -> ...`. */
function familyAt(node: MaybeNode, lambda: MaybeNode): string | undefined {
  const dimension = bare(bare(lambda)?.field("signature"))?.text;
  if (!node || !dimension) return undefined;
  const isIndexed = node.is("parametrized_type_expression") && node.find((part) => part.text === dimension);
  const [name, suffix] = isIndexed ? [node.field("value"), "_"] : [node, `_${dimension}`];
  return name?.is("identifier") && name.text.endsWith(suffix) ? name.text.slice(0, -suffix.length) : undefined;
}

/** The families that `code`, a part of `lambda`, mentions. */
export function familiesIn(code: MaybeNode, lambda: MaybeNode): string[] {
  return (
    code?.findAll("identifier", "parametrized_type_expression").flatMap((node) => familyAt(node, lambda) ?? []) ?? []
  );
}

interface FamilyWrite {
  readonly family: string;
  readonly value: MaybeNode;
  /** The new value depends on the member's old one. */
  readonly isUpdate: boolean;
}

export function familyWritesIn(lambda: MaybeNode): FamilyWrite[] {
  return (lambda?.findAll(...ASSIGNMENTS) ?? []).flatMap((assignment) => {
    const [target, value] = [bare(assignment.field("left")), assignment.field("right")];
    const family = familyAt(target, lambda);
    const isUpdate = !assignment.is("assignment") || value?.find((part) => part.spelling === target?.spelling);
    return family ? [{ family, value, isUpdate: Boolean(isUpdate) }] : [];
  });
}

/** The families of which a call of `@ntuple`, `@nref`, `@ncall` or `@nexprs` reads every member. */
export function familiesReadBy(expression: MaybeNode): string[] {
  const args = macroOf(expression, "@ntuple", "@nref", "@ncall", "@nexprs")?.args ?? [];
  const last = bare(args.at(-1));
  if (integerOf(args[0]) === 1) return [];
  return last?.is("identifier") ? [last.text] : familiesIn(last, last);
}
