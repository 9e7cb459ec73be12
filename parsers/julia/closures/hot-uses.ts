/** Where a boxed variable slows down a loop that is marked as fast. */

import { oncePer, withParentheses } from "../../../src/core/index.ts";
import { calleesOf } from "../calls/methods.ts";
import { mayThrow, type Risk } from "../calls/throwing.ts";
import { deferredCodeOf } from "../flow/lowering.ts";
import type { JuliaModel } from "../model.ts";
import { localOf } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { mayHoldClosure } from "../outline/glances.ts";
import { callGiven, callOf, isConstructorName } from "../syntax/calls.ts";
import { LOOPS, type MaybeNode, nameOf, operationOf, subscriptsOf, words } from "../syntax/expressions.ts";
import { functionsAround } from "../syntax/functions.ts";
import { isInMessage, type MacroCall, macroGiven, macrosAround } from "../syntax/macros.ts";
import { parallelBodyOf, threadMacroPattern } from "../threads/parallel.ts";
import { allocatesArray } from "../types/containers.ts";
import type { Box } from "./boxes.ts";

const FAST_MACROS = ["@inbounds", "@simd", "@fastmath"];
const ARITHMETIC = /^\.?(?:[-+*/^%÷\\&|⊻<>≤≥≠]=?|==|!=|<<=?|>>>?=?)$/;

/** The regions of a file that may have a closure and a fast loop. */
export function regionsWithFastLoops(model: JuliaModel) {
  return model.regionsMentioning(threadMacroPattern(model, ...FAST_MACROS), /\b(?:for|while)\b/).filter(mayHoldClosure);
}

/** The uses that cost a dynamic dispatch in each round of a fast loop. */
export const hotUsesOf = oncePer(({ local }: Box): JuliaNode[] => local.reads.filter(isHot));

function isThreadedLoop({ node }: MacroCall): boolean {
  const kind = parallelBodyOf(node)?.kind;
  return kind === "threads" || kind === "wrapper";
}

/** The innermost loop that runs a node in each round. */
function loopRepeating(node: JuliaNode): MaybeNode {
  const outer = node
    .ancestors()
    .find(
      (part) =>
        part.is("generator") || deferredCodeOf(part) || (part.is(...LOOPS) && part.field("body")?.contains(node)),
    );
  return outer?.is("for_statement", "while_statement") ? outer : undefined;
}

function isHot(read: JuliaNode): boolean {
  const loop = loopRepeating(read);
  const isMarked = macrosAround(read).some((macro) => FAST_MACROS.includes(macro.name) || isThreadedLoop(macro));
  if (!loop || !isMarked || isInMessage(read)) return false;
  const header = read.closest("for_binding");
  if (header && loop.contains(header)) {
    // A threaded loop hands its range to a closure, which is compiled for the range's type.
    const macro = header.parent && macroGiven(header.parent);
    return (
      header.field("right")?.is("range_expression") === true && !callGiven(read) && !(macro && isThreadedLoop(macro))
    );
  }
  const { parent } = withParentheses(read);
  if (parent?.fieldName === "condition" && parent.parent?.is("while_statement")) return true;
  const computes = parent?.is("index_expression") || isOperand(read);
  return computes && isInnermost(loop) && !callsOwnFunction(statementOf(read));
}

function isOperand(value: JuliaNode): boolean {
  const { parent } = withParentheses(value);
  return ARITHMETIC.test(parent?.field("operator")?.text ?? "") || parent?.is("juxtaposition_expression") === true;
}

/** Whether arithmetic or a comparison takes a value, an element or a field of it, or what it returns. */
export function isComputedWith(value: JuliaNode): boolean {
  const { parent, fieldName } = withParentheses(value);
  const isHead = parent?.is("index_expression", "field_expression") ? fieldName === "value" : fieldName === "function";
  return parent && isHead ? isComputedWith(parent) : isOperand(value);
}

const isInnermost = oncePer((loop: JuliaNode) => loop.findAll("for_statement", "while_statement").length === 1);

function statementOf(node: JuliaNode): JuliaNode {
  return (
    [node, ...node.ancestors()].find((outer) => outer.parent?.is("block") || outer.fieldName === "condition") ?? node
  );
}

/** Such a call is likely to cost more than the box. */
function callsOwnFunction(statement: JuliaNode): boolean {
  return statement.findAll("call_expression").some((call) => calleesOf(call).length > 0);
}

/** By convention these run once for a file or a picture, and spend their time elsewhere. */
const INPUT_OUTPUT = /^_*(?:load|save|import|export|show|print|plot)(?:_|!?$)/;
const RESIZERS = words("push! pushfirst! pop! popfirst! append! insert! deleteat!");

/** Whether the only loop around a node has a round for each item of a literal, as in `for axis in (:x, :y)`. */
export function runsOverLiteral(node: JuliaNode): boolean {
  const [loop, outer] = node.ancestors().filter((part) => part.is(...LOOPS));
  const [binding, second] = loop?.children.filter((part) => part.is("for_binding")) ?? [];
  const source = outer || second ? undefined : binding?.field("right");
  return (callOf(source, "enumerate")?.args[0] ?? source)?.is("tuple_expression") === true;
}

/** Whether the loop is marked as fast only by habit: it is short or only keeps lists, or its function loads, saves or shows something. */
export function isOffHotPath(use: JuliaNode): boolean {
  if (INPUT_OUTPUT.test(nameOf(functionsAround(use).at(-1)?.name) ?? "") || runsOverLiteral(use)) return true;
  const isBound = use.closest("for_binding") !== undefined;
  return (
    !isBound && !isComputedWith(use) && loopRepeating(use)?.find((part) => callOf(part, ...RESIZERS)) !== undefined
  );
}

/** Whether other work in the round may cost far more than this use of the box does. */
export function isOutweighed(use: JuliaNode): boolean {
  const bounded = use.closest("for_binding")?.parent?.field("body");
  // A boxed bound leaves the loop's variable without a type, and so all that is computed from it.
  if (bounded) return bounded.find((node) => isSlice(node) || localOf(callOf(node)?.callee)) !== undefined;
  const loop = loopRepeating(use);
  const round = loop?.field("body") ?? use;
  return (
    hasCostlyCall(round) || Boolean(round.find(isSlice) ?? statementOf(use).find(isBulkWork)) || handsOutJobs(loop)
  );
}

function isSlice(node: JuliaNode): boolean {
  return (
    node.is("index_expression") &&
    subscriptsOf(node).some((index) => index.text === ":" || index.is("range_expression"))
  );
}

/** Work on a whole array or a string, beside which one dispatch is lost. */
function isBulkWork(node: JuliaNode): boolean {
  return allocatesArray(node) || node.is("string_literal") || operationOf(node, "\\") !== undefined;
}

/** Whether code makes a call that may cost far more than a dynamic dispatch, as one into another package may. */
export function hasCostlyCall(code: JuliaNode, risk: Risk = "likely"): boolean {
  // What is thrown ends the loop, and so costs nothing in a round that goes on.
  const calls = code.findAll("call_expression").filter((call) => !callOf(call, "error", "throw") && !isInMessage(call));
  return calls.some((call) => mayThrow[risk](call) && !isConstructorName(callOf(call)?.name ?? ""));
}

/** Whether a loop is the threaded one itself, and leaves its work to a function of the program that has loops. */
function handsOutJobs(loop: MaybeNode): boolean {
  const macro = loop && macroGiven(loop);
  if (!loop || !macro || !isThreadedLoop(macro)) return false;
  const callees = loop.field("body")?.findAll("call_expression").flatMap(calleesOf) ?? [];
  return callees.some(({ body }) => body?.find((node) => node.is("for_statement", "while_statement")));
}
