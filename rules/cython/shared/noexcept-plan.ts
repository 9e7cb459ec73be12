import {
  type CythonNode,
  destinationType,
  functionAt,
  inheritedSignatures,
  isCalled,
  isKind,
  otherArms,
  ownerOf,
  parameterFor,
  pointerFamily,
  referentsOf,
  risksOf,
  type Signature,
  signaturesAmong,
  swallowsExceptions,
  UNKNOWN,
  valueUsesOf,
  whyOpenToUnseenSubclasses,
  withOverrides,
} from "../../../parsers/cython/index.ts";
import { compareText, type Edit, type Location, oncePer, quote, withParentheses } from "../../../src/core/index.ts";
import { type CheapClause, hasValueOf, sentinelFor, setClause } from "./clauses.ts";

/** A clause about a line, or about the project if it has no place. */
export interface Reason {
  readonly at?: Location | undefined;
  readonly what: string;
}

/** How to give a signature, and all that must agree with it, a clause that needs no GIL. */
type Plan =
  | { readonly clause: CheapClause; readonly edits: readonly Edit[]; readonly doubt: Reason | undefined }
  | { readonly obstacle: Reason; readonly isRaising?: boolean };

interface Family {
  /** In a fixed order, so that each member gets the same plan. */
  readonly members: readonly Signature[];
  /** Declarations in bases that keep the clause they have. */
  readonly bases: readonly Signature[];
  readonly obstacle: Reason | undefined;
  readonly doubt: Reason | undefined;
}

/** A method changes with the furthest base that lacks a clause too, and with all that override that. */
const relatives = oncePer((signature: Signature): { members: Signature[]; bases: Signature[] } => {
  if (!signature.class) return { members: signature.halves, bases: [] };
  const inherited = inheritedSignatures(signature);
  const marked = inherited.findIndex((halves) => halves.some(({ clause }) => clause));
  const unmarked = marked < 0 ? inherited : inherited.slice(0, marked);
  return { members: withOverrides(unmarked.at(-1)?.[0] ?? signature), bases: inherited[marked] ?? [] };
});

/** The whole value of which a function's name is the core: `&f`, `f[double]`. */
const wholeValue = (use: CythonNode) => withParentheses(use.parent?.is("address_of", "subscript") ? use.parent : use);

/** Whether a function's type is simply converted to a declared one, which any stricter clause fits. */
function isConverted(use: CythonNode): boolean {
  const whole = wholeValue(use);
  return Boolean(isCalled(whole) || whole.parent?.is("list", "cast") || destinationType(whole));
}

/**
 * The type that a function must match exactly: a function type without a star, or a pointer type by which Cython
 * picks a fused function's specialisation.
 */
function matchedPointer(member: Signature, use: CythonNode): Signature | undefined {
  const whole = wholeValue(use);
  const parameter = parameterFor(whole);
  const isFused = member.isFused || (parameter && functionAt(parameter.statement)?.isFused);
  const chosen = whole.parent?.is("conditional_expression", "list") ? whole.parent : whole;
  let type = destinationType(chosen) ?? UNKNOWN;
  while (isFused && (type.kind === "pointer" || type.kind === "array")) type = type.target;
  return type.kind === "function" ? type.signature : undefined;
}

function familyOf(signature: Signature): Family {
  const members = new Set(signature.form === "function" ? [signature] : pointerFamily(signature));
  const bases = new Set<Signature>();
  const added = new Set<Signature[]>();
  const problems: { at: CythonNode; what: string; isFatal: boolean }[] = [];
  for (const member of members) {
    if (member.form !== "function" || member.isExtern) continue;
    const related = relatives(member);
    if (!added.has(related.members)) for (const other of related.members) members.add(other);
    added.add(related.members);
    for (const base of related.bases) bases.add(base);
    for (const use of member.clause ? [] : valueUsesOf(member)) {
      const arms = otherArms(use);
      const partners = arms?.filter((arm) => arm.text !== "NULL").map((arm) => signaturesAmong(referentsOf(arm)));
      if (partners?.some((partner) => partner.length === 0)) {
        problems.push({ at: use, what: "pairs it with a pointer whose type must stay the same", isFatal: true });
      } else if (
        member.isFused && !wholeValue(use).parent?.is("cast")
          ? !matchedPointer(member, use)
          : !arms && !isConverted(use)
      ) {
        problems.push({ at: use, what: "depends on its exact type", isFatal: false });
      }
      for (const partner of partners?.flat() ?? []) members.add(partner);
      const matched = matchedPointer(member, use);
      if (matched && !members.has(matched)) for (const other of pointerFamily(matched)) members.add(other);
    }
  }
  const byPlace = (a: Location, b: Location) => compareText(a.file.path, b.file.path) || a.start - b.start;
  problems.sort((a, b) => byPlace(a.at, b.at));
  return {
    members: [...members].sort((a, b) => byPlace(a.syntax, b.syntax)),
    bases: [...bases].filter((base) => !members.has(base)),
    obstacle: problems.find(({ isFatal }) => isFatal),
    doubt: problems[0],
  };
}

/** The declaration with a clause of its own that would no longer compile beside the new one. */
function firstConflict({ members, bases }: Family, clause: CheapClause): Signature | undefined {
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

function firstDoubt({ members, doubt }: Family): Reason | undefined {
  if (members.some(({ form }) => form !== "function"))
    return { what: "every function assigned to the pointer must have the same clause" };
  const unmarked = members.filter(({ clause }) => !clause);
  for (const member of unmarked) {
    const { definition, syntax, statement } = member;
    if (!definition) return { at: syntax, what: "declares a function whose body is not in the project" };
    if (ownerOf(statement)?.role === "record") return { what: "C++ subclasses may override the method" };
    if (statement.model.placeholdersIn(statement).length > 0) return { at: syntax, what: "depends on the template" };
    const open = whyOpenToUnseenSubclasses(member);
    if (open) return { what: `${open}, and subclasses that extlint cannot see would stop compiling` };
  }
  return doubt;
}

export function planFor(signature: Signature): Plan {
  const family = familyOf(signature);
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
  const sentinel = members.every((member) => sentinelFor(member) && isKind(member.returns, signature.returns.kind))
    ? sentinelFor(signature)
    : undefined;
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
  const edits = unmarked.flatMap((member) => setClause(member, clause) ?? []);
  if (edits.length < unmarked.length)
    return { obstacle: { what: "the decorator needs the `cython` module to be imported" } };
  return { clause, edits, doubt: (clause === "noexcept" ? implicit : undefined) ?? firstDoubt(family) ?? unseen };
}
