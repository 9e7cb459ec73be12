import { type Location, oncePer, quote } from "../../../src/core/index.ts";
import { legacyNoexcept } from "../directives.ts";
import { BodyReader } from "./body-reader.ts";
import { whyDefinitionMaySetError, whyHeaderMaySetError } from "./c-sources.ts";
import type { Signature } from "./signature.ts";

/**
 * - "sets-error": calls `PyErr_*`, so only a caller that always checks sees the exception.
 * - "unseen-call": calls something that might do so.
 * - "raises": has `raise`, `assert`, Python code, or a callee that is declared to raise.
 * - "implicit": has a check that Cython inserts.
 * - "unknown": has something that is not understood.
 */
export type RiskKind = "sets-error" | "unseen-call" | "raises" | "implicit" | "unknown";

/** A way in which a function may leave with an exception. */
export interface Risk {
  readonly kind: RiskKind;
  readonly at: Location;
  /** What the line does: "can raise IndexError". */
  readonly what: string;
}

/** Another function that may run. With `onlyErrors`, what it raises is lost and only an error that it sets remains. */
export interface Edge {
  readonly callee: Signature;
  readonly onlyErrors: boolean;
}

export interface ExternUse {
  readonly signature: Signature;
  readonly at: Location;
}

export interface Body {
  readonly externs: readonly ExternUse[];
  readonly risks: readonly Risk[];
  readonly edges: readonly Edge[];
}

const readBody = oncePer((definition: Signature): Body => new BodyReader(definition).read());

/** Whether exceptions stop at this function, by its clause or by the legacy directive. */
export function swallowsExceptions(signature: Signature): boolean {
  const { clause, statement } = signature;
  return clause ? clause.kind === "noexcept" : legacyNoexcept(statement.model) === "always";
}

/** Looking through the project's C sources is the dearest step, so it comes last, and the likely files first. */
function firstExternRisk(uses: readonly ExternUse[]): Risk | undefined {
  for (const reasonFor of [whyHeaderMaySetError, whyDefinitionMaySetError]) {
    for (const { signature, at } of uses) {
      const reason = reasonFor(signature);
      if (reason)
        return { kind: "unseen-call", at, what: `uses ${quote(signature.name?.text ?? "")}, which ${reason}` };
    }
  }
  return undefined;
}

/** The first risk of each kind in these functions and all that they call. No risk at all proves that none raises. */
export function risksOf(definitions: readonly Signature[]): ReadonlyMap<RiskKind, Risk> {
  const found = new Map<RiskKind, Risk>();
  const queue: Edge[] = definitions.map((callee) => ({ callee, onlyErrors: false }));
  const visited = new Map<Signature, boolean>();
  const externUses: ExternUse[] = [];
  for (const edge of queue) {
    const { callee } = edge;
    const onlyErrors = edge.onlyErrors || swallowsExceptions(callee);
    const before = visited.get(callee);
    if (before === false || before === onlyErrors) continue;
    visited.set(callee, onlyErrors);
    const { risks, edges, externs } = readBody(callee);
    for (const use of externs) externUses.push(use);
    for (const risk of risks) {
      const escapes = !onlyErrors || risk.kind === "sets-error" || risk.kind === "unseen-call";
      if (escapes && !found.has(risk.kind)) found.set(risk.kind, risk);
    }
    if (found.has("sets-error")) return found;
    for (const next of edges) queue.push({ callee: next.callee, onlyErrors: onlyErrors || next.onlyErrors });
  }
  const external = found.has("unseen-call") ? undefined : firstExternRisk(externUses);
  return external ? found.set(external.kind, external) : found;
}
