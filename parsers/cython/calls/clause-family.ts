import { oncePer } from "../../../src/core/index.ts";
import { byPlace } from "../exceptions/risks.ts";
import { isCalled } from "../expressions.ts";
import { furthestOverridden, overriddenBy, withOverrides } from "../functions/overrides.ts";
import { functionAt, type Signature, signaturesAmong } from "../functions/signature.ts";
import type { CythonNode } from "../node.ts";
import { UNKNOWN } from "../types/c-type.ts";
import { destinationType, parameterFor } from "../types/destination.ts";
import { referentsOf } from "../types/type-of.ts";
import { isUsedAsPythonObject, pointerReceiving, wholeFunctionValue } from "./callbacks.ts";
import { valueUsesOf } from "./callers.ts";
import { isFused, otherArms, pointerFamily } from "./pointer-families.ts";
import { functionTypeIn } from "./pointer-values.ts";

/** A use of a function that a change of its clause may break. */
interface Problem {
  readonly at: CythonNode;
  readonly what: string;
  readonly isFatal: boolean;
}

/** The signatures whose exception clauses must change together. */
export interface ClauseFamily {
  /** In a fixed order, so that each member gets the same answers. */
  readonly members: readonly Signature[];
  /** Declarations in bases that keep the clause they have. */
  readonly bases: readonly Signature[];
  readonly obstacle: Problem | undefined;
  readonly doubt: Problem | undefined;
}

/** A method changes with the furthest base that lacks a clause too, and with all that override that. */
const furthestUnmarked = furthestOverridden((halves) => halves.every(({ clause }) => !clause));

/** Whether a function's type is simply converted to a declared one, which any stricter clause fits. */
function isConverted(use: CythonNode): boolean {
  const whole = wholeFunctionValue(use);
  return Boolean(
    isCalled(whole) || whole.parent?.is("list", "cast") || destinationType(whole) || pointerReceiving(use),
  );
}

/**
 * The type that a function must match exactly: a function type without a star, or a pointer type by which Cython
 * picks a fused function's specialisation.
 */
function matchedPointer(member: Signature, use: CythonNode): Signature | undefined {
  const whole = wholeFunctionValue(use);
  const parameter = parameterFor(whole);
  const receiver = parameter && functionAt(parameter.statement);
  const chosen = whole.parent?.is("conditional_expression", "list") ? whole.parent : whole;
  const type = destinationType(chosen) ?? UNKNOWN;
  const isExact = type.kind === "function" || isFused(member) || (receiver && isFused(receiver));
  return isExact ? functionTypeIn(type) : undefined;
}

/** The functions in the other arms of `f if c else g`; nothing for an arm that is no function. */
function partnersAt(use: CythonNode): Signature[][] {
  return (otherArms(use) ?? []).filter(({ text }) => text !== "NULL").map((arm) => signaturesAmong(referentsOf(arm)));
}

function problemAt(member: Signature, use: CythonNode): Problem | undefined {
  if (partnersAt(use).some((partner) => partner.length === 0))
    return { at: use, what: "pairs it with a pointer whose type must stay the same", isFatal: true };
  const needsMatch = isFused(member) && !wholeFunctionValue(use).parent?.is("cast");
  const isUnderstood = needsMatch ? matchedPointer(member, use) : otherArms(use) || isConverted(use);
  return isUnderstood ? undefined : { at: use, what: "depends on its exact type", isFatal: false };
}

const familyFrom = oncePer((first: Signature): ClauseFamily => {
  const members = new Set(first.form === "function" ? [first] : pointerFamily(first));
  const withRelatives = new Set<Signature>();
  const bases = new Set<Signature>();
  const problems: Problem[] = [];
  for (const member of members) {
    if (member.form !== "function" || member.isExtern) continue;
    if (!withRelatives.has(member)) {
      const root = furthestUnmarked(member);
      for (const relative of withOverrides(root)) {
        members.add(relative);
        withRelatives.add(relative);
      }
      for (const base of overriddenBy(root)) bases.add(base);
    }
    for (const use of member.clause ? [] : valueUsesOf(member)) {
      if (isUsedAsPythonObject(use, member)) continue;
      problems.push(...[problemAt(member, use) ?? []].flat());
      const matched = matchedPointer(member, use);
      const pointers = matched && !members.has(matched) ? pointerFamily(matched) : [];
      for (const other of [...partnersAt(use).flat(), ...pointers]) members.add(other);
    }
  }
  problems.sort((a, b) => byPlace(a.at, b.at));
  return {
    members: [...members].sort((a, b) => byPlace(a.syntax, b.syntax)),
    bases: [...bases].filter((base) => !members.has(base)),
    obstacle: problems.find(({ isFatal }) => isFatal),
    doubt: problems[0],
  };
});

export function clauseFamilyOf(signature: Signature): ClauseFamily {
  return familyFrom(furthestUnmarked(signature));
}
