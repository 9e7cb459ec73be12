import {
  type ClauseFamily,
  clauseFamilyOf,
  isKind,
  ownerOf,
  returnTypeOf,
  risksOf,
  type Signature,
  swallowsExceptions,
  whyOpenToUnseenSubclasses,
  whyPartlyRead,
} from "../../../parsers/cython/index.ts";
import { type Fix, oncePer, quote } from "../../../src/core/index.ts";
import { clauseFix, DECORATED_IN_TEMPLATE } from "./clause-fix.ts";
import { type CheapClause, hasValueOf, type Reason, sentinelFor } from "./clauses.ts";

/** How to give a signature, and all that must agree with it, a clause that needs no GIL. */
export type Plan =
  | { readonly clause: CheapClause; readonly fix: Fix; readonly doubt: Reason | undefined }
  | { readonly obstacle: Reason; readonly isRaising?: boolean };

/** The declaration with a clause of its own that would no longer compile beside the new one. */
function firstConflict({ members, bases }: ClauseFamily, clause: CheapClause): Signature | undefined {
  const fitsAsMember = (member: Signature) => {
    if (!member.clause) return clause === "noexcept" || !swallowsExceptions(member);
    if (member.clause.kind !== "noexcept") return hasValueOf(member.clause, clause);
    // An override, or the target of a pointer, may be stricter. The other half of a function may not.
    return clause === "noexcept" || member.halves.every((half) => half.clause);
  };
  const fitsAsBase = ({ clause: own }: Signature) =>
    !own ||
    own.kind === "star" ||
    (clause === "noexcept" ? own.kind !== "cpp" : own.kind === "maybe" && hasValueOf(own, clause));
  return members.find((member) => !fitsAsMember(member)) ?? bases.find((base) => !fitsAsBase(base));
}

function firstDoubt({ members, doubt }: ClauseFamily): Reason | undefined {
  if (members.some(({ form }) => form !== "function"))
    return { what: "every function assigned to the pointer must have the same clause" };
  const unmarked = members.filter(({ clause }) => !clause);
  for (const member of unmarked) {
    const { definition, syntax, statement } = member;
    if (!definition) return { at: syntax, what: "declares a function whose body is not in the project" };
    if (ownerOf(statement)?.role === "record") return { what: "C++ subclasses may override the method" };
    if (statement.model.placeholdersIn(statement).length > 0) return { at: syntax, what: "depends on the template" };
    const unread = whyPartlyRead(member);
    if (unread) return { what: unread };
    const open = whyOpenToUnseenSubclasses(member);
    if (open) return { what: `${open}, and subclasses that extlint cannot see would stop compiling` };
  }
  return doubt;
}

/** The clause that marks errors with a value, if one fits every member. */
function sharedSentinel(members: readonly Signature[]): CheapClause | undefined {
  const [first] = members;
  const fits = (member: Signature) =>
    first && sentinelFor(member) && isKind(returnTypeOf(member), returnTypeOf(first).kind);
  return first && members.every(fits) ? sentinelFor(first) : undefined;
}

const planForFamily = oncePer((family: ClauseFamily): Plan => {
  const { members } = family;
  const risks = risksOf(members.filter(({ hasBody }) => hasBody));
  const setsError = risks.get("sets-error");
  if (setsError)
    return {
      obstacle: { at: setsError.at, what: `${setsError.what}, and a caller that stops checking would miss the error` },
      isRaising: true,
    };

  const overridable = members.find(
    (member) => member.class && member.isCallableFromPython && !member.class.hasDecorator("final"),
  );
  const implicit =
    risks.get("implicit") ??
    (overridable && { at: overridable.syntax, what: "declares a method that Python code may override" });
  const unseen = risks.get("unseen-call") ?? risks.get("unknown");
  const raises = risks.get("raises");
  const lacksBody = members.some((member) => member.form === "function" && !member.isExtern && !member.definition);
  const sentinel = sharedSentinel(members);
  const mayRaise = raises || implicit || unseen || lacksBody || firstConflict(family, "noexcept");
  const isAlreadyNoexcept =
    !raises && !implicit && sentinel && firstConflict(family, sentinel) && !firstConflict(family, "noexcept");
  const clause = sentinel && mayRaise && !isAlreadyNoexcept ? sentinel : "noexcept";
  if (clause === "noexcept" && raises) return { obstacle: raises, isRaising: true };

  const conflict = firstConflict(family, clause);
  if (conflict) {
    const own = quote(conflict.clause?.syntax.text ?? "noexcept");
    return { obstacle: { at: conflict.syntax, what: `has ${own}, which does not compile beside \`${clause}\`` } };
  }
  if (family.obstacle) return { obstacle: family.obstacle };
  const unmarked = members.filter((member) => !member.clause && !member.isExtern);
  const fix = clauseFix(unmarked, clause);
  if (!fix) return { obstacle: { what: DECORATED_IN_TEMPLATE } };
  const doubt = (clause === "noexcept" ? implicit : undefined) ?? firstDoubt(family) ?? unseen;
  return { clause, fix, doubt };
});

export function planFor(signature: Signature): Plan {
  return planForFamily(clauseFamilyOf(signature));
}
