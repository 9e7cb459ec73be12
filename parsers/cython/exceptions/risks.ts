import { compareText, type Location, mayMention, oncePer, quote } from "../../../src/core/index.ts";
import { summarize } from "../../../src/flow/index.ts";
import { wholeFunctionValue } from "../calls/callbacks.ts";
import { valueUsesOf } from "../calls/callers.ts";
import { legacyNoexcept } from "../directives.ts";
import { isPlainExtern, whyExternMaySetError } from "../externs/c-sources.ts";
import { directOverrides } from "../functions/overrides.ts";
import { type Signature, topFunctionsIn } from "../functions/signature.ts";
import type { CythonModel } from "../model.ts";
import { moduleFiles } from "../names/modules.ts";
import { BodyReader } from "./body-reader.ts";
import type { Callee, Risk, RiskKind } from "./call-reader.ts";

/** One risk of each kind. None at all proves that nothing raises. */
export type Risks = ReadonlyMap<RiskKind, Risk>;

const NO_RISKS: Risks = new Map();
const UNKNOWN_RISKS: Risks = new Map([
  ["unseen-call", { kind: "unseen-call", what: "a function that it calls is too large to follow" }],
]);

const readBody = oncePer((definition: Signature) => new BodyReader(definition).read());

/** Whether exceptions stop at this function, by its clause or by the legacy directive. */
export function swallowsExceptions(signature: Signature): boolean {
  const { clause, statement } = signature;
  return clause ? clause.kind === "noexcept" : legacyNoexcept(statement.model) === "always";
}

export function byPlace(a: Location, b: Location): number {
  return compareText(a.file.path, b.file.path) || a.start - b.start;
}

/** A function's own risks come first. Among the rest the place decides, so that the order of the search does not. */
function firstOfEachKind(own: readonly Risk[], others: readonly Risk[]): Risks {
  const sorted = [
    ...own,
    ...others.toSorted((a, b) => (a.at && b.at && byPlace(a.at, b.at)) || compareText(a.what, b.what)),
  ];
  return new Map(sorted.reverse().map((risk) => [risk.kind, risk]));
}

const areSame = (a: Risks, b: Risks) =>
  a.size === b.size &&
  [...a.values()].every(({ kind, at, what }) => b.get(kind)?.at === at && b.get(kind)?.what === what);

/** An error that is set without Cython's knowing gets past `noexcept`. */
const outlastsNoexcept = ({ kind }: Risk) => kind === "sets-error" || kind === "unseen-call";

function risksThrough({ signature, use }: Callee): Risk[] {
  const risks = [...(use === "dispatch" ? risksOfAnyOverride(signature) : risksOfBody(signature)).values()];
  if (use !== "value") return risks;
  // C code that calls it back leaves its exception set.
  return risks.map((risk) => (outlastsNoexcept(risk) ? risk : { ...risk, kind: "unseen-call" }));
}

/** Whether C may keep a function that leaves an error set: one that sets it itself, or that may raise and is cast. */
function isRiskyCallback(signature: Signature): boolean {
  const { clause, isNogil, hasBody, statement } = signature;
  const mayRaise = clause ? clause.kind !== "noexcept" : !isNogil;
  if (!hasBody || !(mayRaise || mayMention(statement.model, statement.extent, /PyErr_/))) return false;
  const uses = valueUsesOf(signature);
  if (mayRaise && uses.some((use) => wholeFunctionValue(use).parent?.is("cast"))) return true;
  return uses.length > 0 && readBody(signature).risks.some(({ kind }) => kind === "sets-error");
}

const handsOutRiskyCallback = oncePer((files: readonly CythonModel[]) =>
  files.flatMap(topFunctionsIn).some(isRiskyCallback),
);

const externRisk = oncePer((definition: Signature): Risk | undefined => {
  for (const { signature, at } of readBody(definition).externs.filter((use) => !isPlainExtern(use.signature))) {
    const mayCallBack = handsOutRiskyCallback(moduleFiles(definition.statement.model));
    const reason = mayCallBack ? "may call back a function that raises" : whyExternMaySetError(signature);
    if (reason) return { kind: "unseen-call", at, what: `uses ${quote(signature.name?.text ?? "")}, which ${reason}` };
  }
  return undefined;
});

const summaryOf = (compute: (signature: Signature) => Risks) =>
  summarize<Signature, Risks>({ assumed: NO_RISKS, unknown: UNKNOWN_RISKS, compute, equals: areSame });

const risksOfBody: (signature: Signature) => Risks = summaryOf(({ definition, syntax }) => {
  if (!definition)
    return firstOfEachKind(
      [{ kind: "unseen-call", at: syntax, what: "declares a function whose body is not in the project" }],
      [],
    );
  const { risks, callees } = readBody(definition);
  const own = risks.some(outlastsNoexcept) ? risks : [...risks, ...[externRisk(definition) ?? []].flat()];
  const escapes = swallowsExceptions(definition) ? outlastsNoexcept : () => true;
  return firstOfEachKind(own.filter(escapes), callees.flatMap(risksThrough).filter(escapes));
});

const risksOfAnyOverride: (method: Signature) => Risks = summaryOf((method) => {
  const overriding = directOverrides(method).flatMap((override) => [...risksOfAnyOverride(override).values()]);
  return firstOfEachKind([...risksOfBody(method).values()], overriding);
});

/** The ways in which these functions, or any that they call, may leave with an exception. */
export function risksOf(definitions: readonly Signature[]): Risks {
  return firstOfEachKind(
    definitions.flatMap((definition) => [...risksOfBody(definition).values()]),
    [],
  );
}
