import { argumentOf, positionalArguments } from "../expressions.ts";
import type { Declaration } from "../names/declarations.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";
import { augmentationOf, borrowed, textAroundName } from "./augmenting.ts";
import { type Declarer, ignoredAnnotation, type NamedType, namedTypesIn, readsAnnotations } from "./declarations.ts";
import { rewritesIn, standalone } from "./expressions.ts";
import { addition, copy, type Part, type Piece, rewrite, textOf } from "./pieces.ts";
import { declaring, readType } from "./types.ts";
import { cythonDecorators } from "./vocabulary.ts";

function isMarked(line: Statement, name: string): boolean {
  return cythonDecorators(line, name).some((decorator) => !positionalArguments(decorator)[0]?.is("false"));
}

const localsOf = (line: Statement) => cythonDecorators(line, "locals").flatMap(namedTypesIn);

/** A variable that a `locals` decorator declares, above the function or in the `.pxd`. */
function declaringLocal({ argument, name, type }: NamedType, at: CythonNode, written?: CythonNode): Part[] {
  if (name.model === at.model) return [addition(argument, ...declaring(type, copy(written ?? name)))];
  const [before = "", after = ""] = textOf(addition(at, ...declaring(type, "\0")), name.file).split("\0");
  return [borrowed(at, before), written ? copy(written) : borrowed(at, name.text), borrowed(at, after)];
}

/** A function's header, and all that says what its types are. */
interface Header {
  readonly line: Statement;
  readonly name: CythonNode;
  readonly parameters: CythonNode;
  readonly isC: boolean;
  readonly locals: readonly NamedType[];
  /** In the `.pxd`. */
  readonly prototype: CythonNode | undefined;
}

function parameterRewrites(header: Header, parameter: CythonNode, position: number): Piece[] {
  const name = parameter.child("declarator") ? undefined : parameter.field("type");
  if (!name) return [];
  const annotation = parameter.field("annotation");
  const head = { start: name.start, end: (annotation ?? name).end };
  const prototype = header.prototype?.field("parameters")?.children[position];
  const [before, after] = (prototype && textAroundName(prototype, name.text)) ?? [];
  if (before) return [rewrite(head, borrowed(name, before), copy(name), borrowed(name, after ?? ""))];
  const local = header.locals.find((other) => other.name.text === name.text);
  if (local) return [rewrite(head, ...declaringLocal(local, name, name))];
  if (!annotation) return [];
  if (!readsAnnotations(header.line)) return ignoredAnnotation(annotation);
  const type = readType(annotation, true);
  if (!type) return [];
  // An annotation rejects None unless it, or the default, says otherwise.
  const takesNone = type.isOptional || parameter.field("value")?.is("none");
  const nullness = takesNone ? " or None" : " not None";
  return [rewrite(head, ...declaring(type, copy(name)), header.isC ? "" : nullness)];
}

function exceptionClause(exceptval: CythonNode): Piece {
  const [value] = positionalArguments(exceptval);
  const check = argumentOf(exceptval, "check");
  if (value) return addition(exceptval, check?.is("true") ? "except? " : "except ", ...standalone(value));
  return addition(exceptval, check?.is("false") ? "noexcept" : "except *");
}

function clausesOf(line: Statement, at: CythonNode): Piece {
  const [exceptval] = cythonDecorators(line, "exceptval");
  const keyword = (name: string, text: string) =>
    isMarked(line, name) ? [" ", addition(cythonDecorators(line, name)[0] ?? at, text)] : [];
  const gil = isMarked(line, "with_gil") ? keyword("with_gil", "with gil") : keyword("nogil", "nogil");
  const parts = [...(exceptval ? [" ", exceptionClause(exceptval)] : []), ...gil];
  return { ...addition(at, ...parts), meaning: { kind: "clauses", header: line, exceptval } };
}

function openingOf({ line, name }: Header, definition: CythonNode): Part[] {
  const [returns] = cythonDecorators(line, "returns");
  const annotation = readsAnnotations(line) ? definition.field("return_type") : undefined;
  const result = returns ? positionalArguments(returns)[0] : annotation;
  const type = result && readType(result, !returns);
  return [
    isMarked(line, "ccall") ? "cpdef " : "cdef ",
    isMarked(line, "inline") ? "inline " : "",
    ...(type ? declaring(type, copy(name)) : [copy(name)]),
  ];
}

/** Makes `def f(...) -> T` the header of a C function. */
function cHeaderRewrites(header: Header, definition: CythonNode, declared: Declaration | undefined): Piece[] {
  const { line, name, parameters, prototype } = header;
  const opening = { start: line.start, end: name.end };
  const closing = { start: parameters.end, end: definition.field("return_type")?.end ?? parameters.end };
  if (!declared || !prototype) {
    return [rewrite(opening, ...openingOf(header, definition)), rewrite(closing, clausesOf(line, name))];
  }
  const { file, start } = declared.statement;
  const result = file.slice({ start, end: declared.at.start }).replace(/^(?!cp?def\b)/, "cdef ");
  const clauses = file.slice({ start: (prototype.field("parameters") ?? prototype).end, end: prototype.end });
  return [rewrite(opening, borrowed(name, result), copy(name)), rewrite(closing, borrowed(name, clauses))];
}

/** Gives a function the header and the declarations that a `.pyx` would have. */
export function functionRewrites(line: Statement, definition: CythonNode, declarer: Declarer): Piece[] {
  const [name, parameters, body] = [definition.field("name"), definition.field("parameters"), definition.field("body")];
  if (!name || !parameters) return [];
  const isDecorated = isMarked(line, "cfunc") || isMarked(line, "ccall");
  const augmentation = augmentationOf(line);
  const prototype = !isDecorated && augmentation?.kind === "function" ? augmentation.syntax : undefined;
  const isC = line.keyword === "def" && (isDecorated || prototype !== undefined);
  const locals = [...localsOf(line), ...(augmentation ? localsOf(augmentation.statement) : [])];
  const header = { line, name, parameters, isC, locals, prototype };
  const named = parameters.children.filter((parameter) => parameter.is("c_parameter"));
  for (const parameter of named) declarer.names.add(parameter.field("type")?.text ?? "");
  for (const local of locals) {
    if (!declarer.names.has(local.name.text)) declarer.hoisted.push(declaringLocal(local, name));
    declarer.names.add(local.name.text);
  }
  return [
    ...(isC ? cHeaderRewrites(header, definition, augmentation) : []),
    ...named.flatMap((parameter, position) => parameterRewrites(header, parameter, position)),
    ...[...named.map((parameter) => parameter.field("value")), body].flatMap((code) => (code ? rewritesIn(code) : [])),
  ];
}

export function isExtensionClass(line: Statement): boolean {
  return line.role === "class" && (line.keyword !== "class" || isMarked(line, "cclass") || !!augmentationOf(line));
}
