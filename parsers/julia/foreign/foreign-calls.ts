import type { JuliaNode } from "../node.ts";
import { callOf } from "../syntax/calls.ts";
import { bare, type MaybeNode, nameOf, TUPLES, textOf } from "../syntax/expressions.ts";
import { macroOf } from "../syntax/macros.ts";

interface ForeignArgument {
  /** Without the dots of `T...`. */
  readonly type: JuliaNode;
  readonly value: MaybeNode;
}

/** A call of a C function, by `ccall`, `@ccall` or `@threadcall`. */
export interface ForeignCall {
  readonly node: JuliaNode;
  readonly form: "ccall" | "@ccall" | "@threadcall";
  /** Nothing for a call through a pointer, or with a computed name. */
  readonly name: string | undefined;
  readonly nameNode: JuliaNode;
  readonly library: MaybeNode;
  readonly returnType: JuliaNode;
  /** The tuple of types, or the argument list of `@ccall`. */
  readonly list: JuliaNode;
  /** One for each declared type. Empty if the types are spliced in. */
  readonly args: readonly ForeignArgument[];
  /** How many of them are declared as fixed, and not as variadic. */
  readonly fixedCount: number;
  readonly values: readonly JuliaNode[];
}

const CONVENTIONS = ["cdecl", "stdcall", "fastcall", "thiscall", "llvmcall"];

export function foreignCallOf(expression: MaybeNode): ForeignCall | undefined {
  const node = bare(expression);
  const macro = macroOf(node, "@ccall", "@threadcall");
  if (macro?.name === "@ccall") return readAnnotated(macro.node, bare(macro.args.at(-1)));
  const [target, ...rest] = macro?.args ?? callOf(node, "ccall")?.args ?? [];
  const [returnType, list, ...values] = CONVENTIONS.includes(rest[0]?.text ?? "") ? rest.slice(1) : rest;
  if (!node || !target || !returnType || !list) return undefined;
  const [nameNode = target, library] = target.is(...TUPLES) ? target.children : [];
  const types = list.is(...TUPLES) && !list.find(isSplicedList) ? list.children : [];
  const variadic = types.at(-1)?.is("splat_expression") ? types.at(-1) : undefined;
  return {
    node,
    form: macro ? "@threadcall" : "ccall",
    name: textOf(nameNode),
    nameNode,
    library,
    returnType,
    list,
    args: types.map((type, index) => ({ type: (type === variadic && type.children[0]) || type, value: values[index] })),
    fixedCount: types.length - Number(variadic !== undefined),
    values,
  };
}

function isSplicedList(node: JuliaNode): boolean {
  return node.is("interpolation_expression") && Boolean(bare(node.children[0])?.is("splat_expression"));
}

/** `lib.f(a::A; b::B)::R`. */
function readAnnotated(node: JuliaNode, typed: MaybeNode): ForeignCall | undefined {
  const [call, returnType] = typed?.is("typed_expression") ? typed.children : [];
  const [callee, list] = call?.is("call_expression") ? call.children : [];
  if (!callee || !list || !returnType) return undefined;
  const items = list.children.every((item) => item.is("typed_expression")) ? list.children : [];
  const args = items.map((item) => ({ type: item.field("type") ?? item, value: item.field("value") }));
  const semicolon = list.token(";")?.start ?? list.end;
  const library = callee.is("field_expression") ? callee.field("value") : undefined;
  return {
    node,
    form: "@ccall",
    name: nameOf(callee),
    nameNode: callee.field("name") ?? callee,
    library,
    returnType,
    list,
    args,
    fixedCount: items.filter((item) => item.start < semicolon).length,
    values: args.flatMap(({ value }) => value ?? []),
  };
}

/** The foreign call that is given an expression as a value. */
export function foreignCallGiven(value: JuliaNode): ForeignCall | undefined {
  const candidates = value.ancestors().filter((outer) => outer.is("call_expression", "macrocall_expression"));
  return candidates
    .slice(0, 2)
    .map(foreignCallOf)
    .find((call) => call?.values.includes(value));
}

export const FOREIGN_CALL = /[cd]call\b/;
