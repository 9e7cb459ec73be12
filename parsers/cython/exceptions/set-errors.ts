import { isPlainExtern } from "../externs/c-sources.ts";
import { signatureOf } from "../functions/signature.ts";
import type { CythonNode } from "../node.ts";
import { isPythonObject } from "../types/c-type.ts";
import { isPlainC } from "../types/library.ts";
import { calleeOf, referentsOf, typeOf, typeOfVariable } from "../types/type-of.ts";
import { risksOf } from "./risks.ts";

/** Whether a call may come back with a Python error set, or is made only to raise one. */
export function mayLeaveErrorSet(call: CythonNode): boolean {
  const referents = referentsOf(calleeOf(call));
  if (referents.length === 0) return !isPythonObject(typeOf(calleeOf(call)));
  const isStatement = call.parent?.is("expression_statement") === true;
  return referents.some((referent) => {
    if (referent.kind === "external") return referent.isCimport && !isPlainC(referent.path);
    if (referent.kind !== "function") return referent.kind === "variable" && !isPythonObject(typeOfVariable(referent));
    const callee = signatureOf(referent.syntax);
    if (callee.isExtern) return !isPlainExtern(callee);
    if (!callee.definition || callee.clause?.kind === "value") return true;
    const risks = callee.isC || isStatement ? risksOf([callee.definition]) : undefined;
    return Boolean(risks?.has("sets-error") || risks?.has("unseen-call") || (isStatement && risks?.has("raises")));
  });
}
