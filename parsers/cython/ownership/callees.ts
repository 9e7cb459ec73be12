import { oncePer } from "../../../src/core/index.ts";
import { dottedName, isCalled } from "../expressions.ts";
import { cNameOf } from "../externs/externs.ts";
import { type Signature, signaturesAmong } from "../functions/signature.ts";
import type { CythonModel } from "../model.ts";
import { audienceOf } from "../names/copies.ts";
import { filesMentioning } from "../names/modules.ts";
import { ownerOf } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { isPythonObject } from "../types/c-type.ts";
import { calleeOf, referentsOf, typeOf } from "../types/type-of.ts";

export interface Callee {
  /**
   * - `project`: its body is in the project.
   * - `extern`: a C function that the project declares or cimports. `method` is one of a C++ class.
   * - `python`: it is called with Python objects.
   * - `unknown`: a function pointer, or a name that is not resolved.
   */
  readonly kind: "project" | "extern" | "method" | "python" | "unknown";
  /** As C knows it, through any alias. */
  readonly name: string;
  readonly signature?: Signature | undefined;
  /** The full name of a function that is not declared in the project. */
  readonly path?: string | undefined;
}

/** What a call calls, as far as ownership cares. */
export const calledBy = oncePer((call: CythonNode): Callee => {
  const callee = calleeOf(call);
  const name = (callee.field("attribute") ?? callee).text;
  const referents = referentsOf(callee);
  const signatures = signaturesAmong(referents);
  const definition = signatures.map((half) => half.definition).find(Boolean);
  if (definition) return { kind: "project", name: definition.name?.text ?? name, signature: definition };
  const [signature] = signatures;
  if (signature) {
    const kind = ownerOf(signature.statement) ? "method" : "extern";
    return { kind, name: cNameOf(signature), signature };
  }
  const externals = referents.filter((entity) => entity.kind === "external");
  const cimported = externals.find(({ isCimport }) => isCimport);
  if (cimported) return { kind: "extern", name: cimported.path.split(".").at(-1) ?? name, path: cimported.path };
  const isClass = referents.some((entity) => entity.kind === "type" && entity.statement.role === "class");
  const isPython = externals.length > 0 || isClass || isPythonObject(typeOf(callee));
  return { kind: isPython ? "python" : "unknown", name, path: externals[0]?.path };
});

/** The name of a plain C function that is called. */
export function externCalledBy(call: CythonNode): string {
  const callee = call.is("call") ? calledBy(call) : undefined;
  return callee?.kind === "extern" ? callee.name : "";
}

/** The calls in a file that are spelled with this name. */
function callsSpelled(model: CythonModel, name: string): CythonNode[] {
  return model
    .identifiers(name)
    .map(dottedName)
    .flatMap((callee) => (isCalled(callee) && callee.closest("call")) || []);
}

/** The calls of an extern function in some files or else the whole project, whether or not its declaration can be found. */
export function externCallsLike(call: CythonNode, files?: readonly CythonModel[]): CythonNode[] {
  const { name, signature } = calledBy(call);
  const spelling = signature?.name?.text ?? name;
  return (files ?? [...new Set([call.model, ...filesMentioning(audienceOf(call.model), spelling, "likely")])])
    .flatMap((model) => callsSpelled(model, spelling))
    .filter((other) => externCalledBy(other) === name);
}
