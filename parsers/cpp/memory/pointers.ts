import { groupBy, oncePer, withoutParentheses, withParentheses } from "../../../src/core/index.ts";
import { functionAround } from "../functions/execution-space.ts";
import { type Declared, hasSpecifier } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { looksLikeMacro } from "../outline/words.ts";
import { wordsBehind } from "../preprocessor/macros.ts";
import { addressedBy, callOf, callTaking, operandsOf, subscriptOf } from "../syntax/expressions.ts";

const NAMED_CAST = /^(?:static|reinterpret|const)_cast$/;

/** What a cast of any kind converts. */
function castOperandOf(node: CppNode): CppNode | undefined {
  const call = callOf(node);
  if (call) return NAMED_CAST.test(call.name) ? call.arguments[0] : undefined;
  return node.is("cast_expression") ? node.field("value") : undefined;
}

/** An expression inside its parentheses and its casts, to pointers too. */
export function withoutAnyCasts(expression: CppNode): CppNode {
  const node = withoutParentheses(expression);
  const operand = castOperandOf(node);
  return operand ? withoutAnyCasts(operand) : node;
}

/** An expression with the parentheses and casts around it. */
export function withAnyCasts(expression: CppNode): CppNode {
  const node = withParentheses(expression);
  const outer = callTaking(node) ?? node.parent;
  return outer && castOperandOf(outer) === node ? withAnyCasts(outer) : node;
}

export function isNull(expression: CppNode): boolean {
  return /^(?:nullptr|NULL|0)$/.test(withoutAnyCasts(expression).text);
}

const DATA = /^(?:data|data_handle|data_ptr|get|view|c?begin|front|at)$/;
const DATA_OF = /^(?:raw_pointer_cast|addressof|data)$/;

/** The variable or member that holds, or points to, the memory at an address: `v` for `&v[i]` and `v.data() + i`. */
export function holderOf(address: CppNode): CppNode {
  const node = withoutAnyCasts(address);
  const call = callOf(node);
  const fromCall = call?.receiver
    ? DATA.test(call.name) && call.receiver
    : DATA_OF.test(call?.name ?? "") && call?.arguments[0];
  const inner = fromCall || (addressedBy(node) ?? subscriptOf(node)?.array ?? operandsOf(node, ["+", "-"])?.[0]);
  return inner ? holderOf(inner) : node;
}

/** A variable that lives only as long as one call of its function. */
export function isAutomatic(local: Declared | undefined): local is Declared {
  if (local?.kind !== "variable" || local.isReference || local.declaration.is("field_declaration")) return false;
  return !hasSpecifier(local, "static", "thread_local", "extern") && functionAround(local.declaration) !== undefined;
}

/** The words of a function that its tree does not show, since they stand in a macro or in another `#if` branch. */
const hiddenWordsIn = oncePer((root: CppNode): ReadonlySet<string> => {
  const { model, start, end } = root;
  const shown = groupBy(root.findAll("identifier", "type_identifier", "field_identifier"), ({ text }) => text);
  const written = groupBy(model.outline.code().slice(Math.max(start, 0), end).match(/\w+/g) ?? [], (word) => word);
  const inBranches = [...written].flatMap(([word, all]) => (all.length > (shown.get(word)?.length ?? 0) ? word : []));
  const inMacros = [...shown.keys()].filter(looksLikeMacro).flatMap((macro) => [...wordsBehind(model, macro)].slice(1));
  return new Set([...inBranches, ...inMacros]);
});

export function hasHiddenUses({ name, nameNode }: Declared): boolean {
  return hiddenWordsIn(nameNode.root).has(name);
}
