import { basename } from "node:path";
import {
  type Clause,
  decoratorOf,
  importsCython,
  literalValue,
  type Signature,
} from "../../../parsers/cython/index.ts";
import {
  type Edit,
  insertAfter,
  insertBefore,
  insertLineAbove,
  type Location,
  replace,
  type SourceFile,
} from "../../../src/core/index.ts";

/** The clauses that spare callers the GIL. */
export type CheapClause = "noexcept" | "except? -1" | "except? NULL";

/** The clause that marks errors with a value, if the result has room for one. */
export function sentinelFor({ returns, returnsReference }: Signature): CheapClause | undefined {
  if (returnsReference) return undefined;
  if (returns.kind === "pointer") return returns.target.kind === "fused" ? undefined : "except? NULL";
  return returns.kind === "integer" || returns.kind === "float" ? "except? -1" : undefined;
}

/** Whether `except V` or `except? V` has the value of that sentinel. */
export function hasValueOf({ value }: Clause, sentinel: CheapClause): boolean {
  return sentinel === "except? -1"
    ? literalValue(value) === -1
    : sentinel === "except? NULL" && /\bNULL$/.test(value?.text ?? "");
}

/** How the file spells the `cython` module, if it imports it. */
function cythonPrefix(signature: Signature): string | undefined {
  const written = /^\w+\./.exec(
    (decoratorOf(signature.statement, "nogil") ?? decoratorOf(signature.statement, "cfunc"))?.text ?? "",
  )?.[0];
  return written ?? (importsCython(signature.statement.model) ? "cython." : undefined);
}

const EXCEPTVAL_ARGUMENTS = {
  noexcept: "check=False",
  "except *": "check=True",
  "except? -1": "-1, check=True",
  "except? NULL": "cython.NULL, check=True",
};

/** Gives a signature this clause, in place of any that it has. */
export function setClause(signature: Signature, clause: CheapClause | "except *"): Edit | undefined {
  const { syntax, statement } = signature;
  if (signature.isDef) {
    const prefix = cythonPrefix(signature);
    if (prefix === undefined) return undefined;
    const call = `${prefix}exceptval(${EXCEPTVAL_ARGUMENTS[clause].replace("cython.", prefix)})`;
    return signature.clause ? replace(signature.clause.syntax, call) : insertLineAbove(statement, `@${call}`);
  }
  if (signature.clause) return replace(signature.clause.syntax, clause);
  const parameters = syntax.field("parameters") ?? syntax;
  const nogil = syntax.token("nogil");
  if (!nogil) return insertAfter(parameters, ` ${clause}`);
  return insertBefore(nogil, `${nogil.start === parameters.end ? " " : ""}${clause} `);
}

/** "line 3", or "line 3 of ops.pxd" when read from another file. */
export function lineName({ file, start }: Location, from: SourceFile): string {
  return `line ${file.lineOf(start)}${file === from ? "" : ` of ${basename(file.path)}`}`;
}
