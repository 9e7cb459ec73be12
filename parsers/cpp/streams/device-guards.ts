import { oncePer } from "../../../src/core/index.ts";
import { summarize } from "../../../src/flow/index.ts";
import { calleesOf, macroBodiesOf } from "../calls/callees.ts";
import { callersOf } from "../calls/callers.ts";
import { type Declared, localsAt } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { looksLikeMacro } from "../outline/words.ts";
import { macrosNamed, wordsBehind } from "../preprocessor/macros.ts";
import { callOf } from "../syntax/expressions.ts";
import { tensorParametersOf } from "./tensors.ts";

/** The name of a guard's type, of a function that makes one, or of a macro that declares one. */
export const GUARD_WORD = /(?:cuda|hip|device)(?:_?stream)?_?guard|scoped_?device|device_?scope/i;
const SETS_DEVICE = /set_?(?:cuda_?)?device$/i;

/** Most calls in an operator are of these, which lead to no code of the project's. */
const LIBRARY_SCOPE = /^(?:at|torch|c10|std)\b/;
const TENSOR_METHOD =
  /^(?:sizes?|strides?|dim|numel|options|device|dtype|scalar_type|type|contiguous|is_\w+|data|\w*data_ptr|has_value|value|view|reshape|to|packed_accessor\w*)$/;

function macroWordsAt(node: CppNode): string[] {
  const name = callOf(node)?.name ?? (node.parent?.is("expression_statement") ? node.text : "");
  return node.is("call_expression", "identifier") && macrosNamed(node.model, name).length > 0
    ? [...wordsBehind(node.model, name)]
    : [];
}

/** The calls and macros of a tree that set the device, each with the block in which that holds. */
const settersIn = oncePer((root: CppNode) =>
  root.findAll("call_expression", "identifier").flatMap((node) => {
    const words = [callOf(node)?.name ?? "", ...macroWordsAt(node)];
    if (words.some((word) => SETS_DEVICE.test(word))) return { node, scope: root };
    return words.some((word) => GUARD_WORD.test(word) && (word !== words[0] || looksLikeMacro(word)))
      ? { node, scope: node.closest("compound_statement") ?? root }
      : [];
  }),
);

export function isGuardedAt(node: CppNode): boolean {
  const isGuard = ({ type, initializers }: Declared) =>
    GUARD_WORD.test(`${type?.text} ${callOf(initializers[0] ?? node)?.name}`);
  return (
    localsAt(node).some(isGuard) ||
    settersIn(node.root).some((setter) => setter.node.start <= node.start && setter.scope.contains(node))
  );
}

/** A launch, or a question for the current stream, in the node itself or in a macro or a callee that takes no tensor. */
function usesCurrentDevice(node: CppNode): boolean {
  const call = callOf(node);
  if (node.is("launch_expression")) return true;
  if (call?.name === "getCurrentCUDAStream") return call.arguments.length === 0;
  if (!call && !node.parent?.is("expression_statement")) return false;
  if (call && (LIBRARY_SCOPE.test(call.scope) || (call.receiver && TENSOR_METHOD.test(call.name)))) return false;
  const bodies = macroBodiesOf(node) ?? calleesOf(node) ?? [];
  return bodies.some((body) => tensorParametersOf(body).length === 0 && firstUnguardedUse(body));
}

/** The first place where a function works on the current device without having chosen it. */
export const firstUnguardedUse: (owner: CppNode) => CppNode | undefined = summarize<CppNode, CppNode | undefined>({
  assumed: undefined,
  unknown: undefined,
  compute: (owner) =>
    owner.find(
      (node) =>
        node.is("call_expression", "launch_expression", "identifier") && usesCurrentDevice(node) && !isGuardedAt(node),
    ),
});

/** Whether the project calls a function, and each call is under a guard, of the caller's own or of its callers. */
export const isGuardedByCallers: (owner: CppNode) => boolean = summarize<CppNode, boolean>({
  assumed: false,
  unknown: true,
  compute(owner) {
    const calls = callersOf(owner).calls.filter((call) => !owner.contains(call) || call.file !== owner.file);
    const callerOf = (call: CppNode) => call.closest("function_definition");
    return (
      calls.length > 0 && calls.every((call) => isGuardedAt(call) || isGuardedByCallers(callerOf(call) ?? call.root))
    );
  },
});
