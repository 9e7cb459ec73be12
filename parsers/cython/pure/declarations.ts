import { argumentOf, positionalArguments, stringValue } from "../expressions.ts";
import { headerValue } from "../header.ts";
import type { CythonNode } from "../node.ts";
import { type Statement, statementOf } from "../outline/statement.ts";
import { rewritesIn, standalone } from "./expressions.ts";
import { addition, copy, type Part, type Piece, pointAt, rewrite } from "./pieces.ts";
import { bare, declaring, readType, type WrittenType } from "./types.ts";
import { cythonCalleeOf, cythonDecorators } from "./vocabulary.ts";

/** Whether Cython takes types from the annotations on a line. */
export function readsAnnotations(line: Statement): boolean {
  if (!line.model.code.includes("annotation_typing")) return true;
  const [setter] = [line, ...line.ancestors].flatMap((block) => cythonDecorators(block, "annotation_typing"));
  return (setter ? positionalArguments(setter)[0]?.text : headerValue(line.model, "annotation_typing")) !== "False";
}

/** Keeps the names in an annotation that gives no C type, but makes it one of a Python object. */
export function ignoredAnnotation(annotation: CythonNode): Piece[] {
  const isC = readType(annotation, true)?.isC || annotation.text === "float";
  return isC && !annotation.is("string") ? [rewrite(annotation, "type[", copy(annotation), "]")] : [];
}

export interface NamedType {
  readonly argument: CythonNode;
  readonly name: CythonNode;
  readonly type: WrittenType;
}

/** The arguments of `locals(i=cython.int)`, `struct(...)` and the like. */
export function namedTypesIn(call: CythonNode): NamedType[] {
  return (call.field("arguments")?.children ?? []).flatMap((argument) => {
    const [name, value] = argument.is("keyword_argument") ? argument.children : [];
    const type = value && readType(value, false);
    return name && type ? { argument, name, type } : [];
  });
}

const field = ({ argument, name, type }: NamedType) => addition(argument, ...declaring(type, copy(name)));

function variableByCall(name: CythonNode, call: CythonNode, assignment: CythonNode): Piece | undefined {
  const [first, value = argumentOf(call, "value")] = positionalArguments(call);
  const type = first && readType(first, false);
  if (!first || !type) return undefined;
  const visibility = /^(?:public|readonly)$/.exec(stringValue(argumentOf(call, "visibility")) ?? "")?.[0];
  const opening = visibility ? `cdef ${visibility} ` : "cdef ";
  const parts = [opening, ...declaring(type, copy(name)), ...(value ? [" = ", ...standalone(value)] : [])];
  const piece = rewrite(assignment, ...parts);
  return value ? piece : { ...piece, meaning: { kind: "declare", type: first } };
}

/** `name = cython.struct(...)` and the like. */
function typeByCall(name: CythonNode, call: CythonNode, indent: string): Part[] | undefined {
  const callee = cythonCalleeOf(call);
  const block = (opening: string, members: readonly Piece[]) =>
    members.length > 0
      ? [opening, copy(name), ":", ...members.flatMap((member) => [`\n${indent} `, member])]
      : undefined;
  if (callee === "struct" || callee === "union") return block(`cdef ${callee} `, namedTypesIn(call).map(field));
  if (callee !== "typedef" && callee !== "fused_type") return undefined;
  const members = positionalArguments(call).map((node) => ({ node, type: readType(node, false) }));
  if (callee === "typedef") return members[0]?.type && ["ctypedef ", ...declaring(members[0].type, copy(name))];
  return block(
    "ctypedef fused ",
    members.map(({ node, type }) => addition(node, ...(type ? bare(type) : ["object"]))),
  );
}

/** A line that declares through `cython.declare`, `struct`, `union`, `typedef` or `fused_type`. */
export function declarationByCall(line: Statement, expression: CythonNode): Piece | undefined {
  const indent = line.file.indentAt(line.start);
  if (cythonCalleeOf(expression) === "declare") {
    const lines = namedTypesIn(expression).flatMap((named) => [`\n${indent}`, "cdef ", field(named)]);
    return lines.length > 0 ? rewrite(expression, ...lines.slice(1)) : undefined;
  }
  const [name, call] = expression.is("assignment") ? [expression.field("left"), expression.field("right")] : [];
  if (!name?.is("identifier") || !call) return undefined;
  if (cythonCalleeOf(call) === "declare") return variableByCall(name, call, expression);
  const parts = typeByCall(name, call, indent);
  return parts && rewrite(expression, ...parts);
}

/** What is known of a function or an extension class while its lines are rewritten. */
export interface Declarer {
  readonly owner: Statement;
  readonly names: Set<string>;
  /** Declarations for the start of the body. */
  readonly hoisted: Part[][];
}

/** A `cdef` line can stand in no branch or loop, nor after a use. */
function canDeclareInPlace(name: CythonNode, { owner }: Declarer): boolean {
  if (owner.role === "class") return true;
  const earlier = name.model.outline.occurrences(name.text, { start: owner.end, end: name.start });
  return statementOf(name).parent === owner && earlier.length === 0;
}

/** `name: type = value`. Only a name's first annotation declares it, and only where there is a declarer. */
export function declarationByAnnotation(assignment: CythonNode, declarer: Declarer | undefined): Piece[] {
  const [name, annotation, value] = [assignment.field("left"), assignment.field("type"), assignment.field("right")];
  const inValue = value ? rewritesIn(value) : [];
  if (!name?.is("identifier") || !annotation) return inValue;
  if (!declarer) return [...ignoredAnnotation(annotation), ...inValue];
  const head = { start: name.start, end: annotation.end };
  if (!declarer.names.has(name.text)) {
    const type = readType(annotation, true);
    if (!type) return inValue;
    declarer.names.add(name.text);
    const declaration = declaring(type, copy(name));
    const isInPlace = canDeclareInPlace(name, declarer) && !value?.is("assignment", "expression_list", "yield");
    if (isInPlace) return [rewrite(head, "cdef ", ...declaration), ...inValue];
    declarer.hoisted.push([addition(head, ...declaration)]);
  }
  return [rewrite(head, value ? copy(name) : "pass"), ...inValue];
}

/** The `cdef` lines that go at the start of a body, below any docstring. */
export function hoistedLines({ owner, hoisted }: Declarer): Piece[] {
  const [first] = hoisted.length > 0 ? owner.descendants : [];
  if (!first) return [];
  const above = first.node?.children[0]?.is("string", "concatenated_string") ? first : owner;
  const opening = `\n${owner.file.indentAt(first.start)}cdef `;
  const lines = hoisted.flatMap((declaration) => [opening, ...declaration]);
  return [rewrite(pointAt(owner.file.lineAround(above.end).end), ...lines)];
}

const CIMPORTS = /^cython[\s\\]*\.[\s\\]*cimports\b[\s\\]*(?:\.[\s\\]*)?/;

/** `from cython.cimports.libc.math import sqrt` and `import cython.cimports.numpy as cnp`. */
export function cimportRewrites(node: CythonNode): Piece[] {
  const keyword = node.token("import");
  const module = node.field("module_name");
  const paths = module ? [module] : node.fields("name");
  const prefixes = paths.flatMap(({ start, text }) => {
    const length = CIMPORTS.exec(text)?.[0].length;
    return length ? { start, end: start + length } : [];
  });
  if (!keyword || prefixes.length < paths.length) return [];
  if (!module || prefixes[0]?.end !== module.end) {
    return [rewrite(keyword, "cimport"), ...prefixes.map((prefix) => rewrite(prefix))];
  }
  const names = node.fields("name").flatMap((name) => [", ", copy(name)]);
  return names.length > 0 ? [rewrite(node, "cimport ", ...names.slice(1))] : [];
}
