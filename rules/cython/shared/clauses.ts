import { basename } from "node:path";
import { type Clause, literalValue, returnTypeOf, type Signature } from "../../../parsers/cython/index.ts";
import {
  type Edit,
  insertAfter,
  insertBefore,
  type Location,
  quote,
  replace,
  type SourceFile,
} from "../../../src/core/index.ts";

/** The clauses that spare callers the GIL. */
export type CheapClause = "noexcept" | "except? -1" | "except? NULL";

/** The clause that marks errors with a value, if the result has room for one. */
export function sentinelFor(signature: Signature): CheapClause | undefined {
  if (signature.returnsReference) return undefined;
  const returns = returnTypeOf(signature);
  if (returns.kind === "pointer") return returns.target.kind === "fused" ? undefined : "except? NULL";
  return returns.kind === "integer" || returns.kind === "float" ? "except? -1" : undefined;
}

/** Whether `except V` or `except? V` has the value of that sentinel. */
export function hasValueOf({ value }: Clause, sentinel: CheapClause): boolean {
  return sentinel === "except? -1"
    ? literalValue(value) === -1
    : sentinel === "except? NULL" && /\bNULL$/.test(value?.text ?? "");
}

export type ClauseText = CheapClause | "except *" | "except +" | "except +*";

/** Gives a signature this clause, in place of any that it has. */
export function setClause(signature: Signature, clause: ClauseText): Edit | undefined {
  const { syntax } = signature;
  if (signature.isDef) return undefined;
  if (signature.clause) return replace(signature.clause.syntax, clause);
  const parameters = syntax.field("parameters") ?? syntax;
  const nogil = syntax.token("nogil") ?? syntax.child("with_gil");
  if (!nogil) return insertAfter(parameters, ` ${clause}`);
  return insertBefore(nogil, `${nogil.start === parameters.end ? " " : ""}${clause} `);
}

/** Turns `except V` into `except? V`. */
export function allowErrorValue({ clause }: Signature): Edit | undefined {
  const keyword = clause?.syntax.token("except");
  return keyword && insertAfter(keyword, "?");
}

/** The clause that makes Cython translate C++ exceptions, and keeps any check for a Python error. */
export function cppClauseFor({ clause, syntax, isNogil }: Signature): "except +" | "except +*" {
  // After a bare `+`, Cython takes `const` for the name of an exception.
  const precedesConst = syntax.token("const") && !(isNogil && syntax.token("nogil"));
  return clause || precedesConst ? "except +*" : "except +";
}

/** A function's name as it is written, with any placeholder of a template. */
export function nameOfFunction({ name }: Signature): string {
  return name ? quote(name.file.slice(name)) : "this type";
}

/** A clause about a line, or about the project if it has no place. */
export interface Reason {
  readonly at?: Location | undefined;
  readonly what: string;
}

export function explain({ at, what }: Reason, from: SourceFile): string {
  return at ? `${lineName(at, from)} ${what}` : what;
}

/** "line 3", or "line 3 of ops.pxd" when read from another file. */
export function lineName({ file, start }: Location, from: SourceFile): string {
  return `line ${file.lineOf(start)}${file === from ? "" : ` of ${basename(file.path)}`}`;
}
