import { oncePer, oncePerName } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import { resolveGlobal, resolveMember } from "../names/resolve.ts";
import type { Scope } from "../names/scopes.ts";
import type { Statement } from "../outline/statement.ts";
import { type CType, UNKNOWN } from "./c-type.ts";
import { typeNamed } from "./declared.ts";
import { builtinType, primitiveType } from "./library.ts";

/** What the text of a declaration says without being parsed. Rules use it to pass over code, never to report it. */
interface Sketch {
  readonly isParameter: boolean;
  /** What stands before the name: `double[:, ::1] `. Empty if the type is an annotation, or missing. */
  readonly prefix: string;
  /** The type that it starts with, or that of an `ndarray`'s elements. */
  readonly base: CType;
}

const LONGEST_LINE = 10_000;
const BASE =
  /^(?:cdef\s+)?(?:(?:const|public|readonly)\s+)*(?:[\w.]*ndarray\s*\[\s*)?((?:(?:unsigned|long)\s+(?=int\b|long\b|char\b|short\b|double\b))*[\w.]+(?:\s+complex\b)?)/;

const typeSpelled = oncePerName((model: CythonModel, spelling: string): CType => {
  if (/^(?:unsigned|long|short|int|char|float|double)\b(?!\.)/.test(spelling))
    return primitiveType(spelling) ?? UNKNOWN;
  const [first = "", ...rest] = spelling.split(".");
  return (
    builtinType(spelling) ??
    typeNamed(rest.reduce((owners, name) => resolveMember(owners, name), resolveGlobal(model, first))) ??
    UNKNOWN
  );
});

/** The part of a function's line that declares one parameter, up to its name. */
function parameterText(header: string, at: number): string {
  let start = at;
  for (let depth = 0; start > 0 && (depth > 0 || !"(,".includes(header[start - 1] ?? "")); start--) {
    depth += header[start - 1] === "]" ? 1 : header[start - 1] === "[" ? -1 : 0;
  }
  return header.slice(start, at).replace(/#.*/g, "").trimStart();
}

function sketchFrom(model: CythonModel, prefix: string, isParameter: boolean): Sketch {
  const spelling = BASE.exec(prefix)?.[1];
  return {
    isParameter,
    prefix,
    get base() {
      return spelling ? typeSpelled(model, spelling) : UNKNOWN;
    },
  };
}

/** A parameter, local or field. Nothing if the scope does not declare it, or does so more than once. */
export const sketchOf = oncePerName((scope: Scope, name: string): Sketch | undefined => {
  const { model, owner } = scope;
  const [line, other] = scope.linesThatMayDeclare(name);
  const place = line ?? (scope.isFunction ? owner : undefined);
  const from = line ? 0 : (place?.text.indexOf("(") ?? 0);
  const [at] =
    place && !other && place.end - place.start < LONGEST_LINE
      ? model.outline.occurrences(name, { start: place.start + from, end: place.end })
      : [];
  if (!place || at === undefined) return undefined;

  const prefix = line ? model.code.slice(line.start, at) : parameterText(place.text, at - place.start);
  return sketchFrom(model, prefix, !line);
});

/** Whether a function's line may give it a pointer as its result. */
export const mayReturnPointer = oncePer(({ model, text }: Statement): boolean => {
  if (/^[^(]*\*|->.*\b(?:p+_\w|pointer)/.test(text)) return true;
  const spelling = /^(?:cp?def\s+)?(?:(?:inline|public|api|const)\s+)*(?!cp?def\b|inline\b)([\w.]+)\s+\w+\s*\(/.exec(
    text,
  )?.[1];
  return spelling !== undefined && typeSpelled(model, spelling).kind === "pointer";
});
