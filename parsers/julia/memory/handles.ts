/** Objects that hold a resource from C, and what the program does to release it. */

import { mayMention, oncePer, type Span } from "../../../src/core/index.ts";
import { searchCalls } from "../../../src/flow/index.ts";
import { calledBy, callersOf, callsIn } from "../calls/call-graph.ts";
import { calleesOf } from "../calls/methods.ts";
import { readsOf, writeOfValue } from "../flow/destinations.ts";
import { foreignCallOf } from "../foreign/foreign-calls.ts";
import { anyOf, type JuliaModel, nodesIn } from "../model.ts";
import { localOf } from "../names/scopes.ts";
import { follow, isSameVariable } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { typeNamesIn } from "../outline/glances.ts";
import { STARTS_NAME } from "../outline/tokens.ts";
import { mayProgramMention, type Program, programOf } from "../packages/program.ts";
import { type Call, callGiven, callOf, isConstructorName } from "../syntax/calls.ts";
import { type MaybeNode, nameOf, operationOf } from "../syntax/expressions.ts";
import { type Definition, functionsAround, returnedBy } from "../syntax/functions.ts";
import { plain } from "../syntax/macros.ts";
import { typeNameOf } from "../types/annotations.ts";
import { structRegionsOf } from "../types/fields.ts";
import { isCell } from "../values/origins.ts";
import { isPointerType, uncast } from "./addresses.ts";
import { addsFinalizer } from "./finalizers.ts";
import { keeperAt, ownersOf } from "./owners.ts";
import { ACQUIRES, releaseWordsFor, releaseWordsOf, typesWithFinalizerFor, wordsWith } from "./releases.ts";

/** A function's building of an object, with the call that acquires a resource for it. */
export interface Handle {
  readonly built: Call;
  readonly type: string;
  readonly builder: Definition;
  readonly acquisition: JuliaNode;
  /** The name that the resource is acquired by. */
  readonly verb: string;
}

const REACHES_C = /[cd]call\b|alloc\b|Ptr/;
const callsOfAny = (types: Iterable<string>) => new RegExp(`${anyOf(types).source}[({]`);
const finalizedCallsOf = oncePer((program: Program) => callsOfAny(typesWithFinalizerFor(program).keys()));
const builtTypesOf = oncePer((program: Program) => {
  const mutable =
    releaseWordsOf(program).size > 0 ? structRegionsOf(program).filter((region) => region.mayMention(/mutable/)) : [];
  return callsOfAny([
    ...typesWithFinalizerFor(program).keys(),
    ...mutable.flatMap(typeNamesIn).filter((name) => STARTS_NAME.test(name)),
  ]);
});

/** The handles that a file builds and returns, of the types that it might have to give a finalizer. */
export function handlesIn(model: JuliaModel): Handle[] {
  const program = programOf(model);
  if (!mayProgramMention(model, REACHES_C)) return [];
  const isReleasable = (region: Span) =>
    wordsWith(ACQUIRES, model.file.slice(region)).some((word) => releaseWordsFor(word, program).length > 0);
  const regions = model
    .regionsMentioning(builtTypesOf(program))
    .filter((region) => mayMention(model, region, ACQUIRES))
    .filter((region) => region.mayMention(finalizedCallsOf(program)) || isReleasable(region));
  return nodesIn(regions, "call_expression").flatMap((node) => handleBuiltBy(node) ?? []);
}

function handleBuiltBy(node: JuliaNode): Handle | undefined {
  const built = callOf(node);
  const [builder] = built && isConstructorName(built.name) ? functionsAround(node) : [];
  if (!built || !builder || !returnedBy(builder).some((result) => isObject(result, node))) return undefined;
  const kept = built.args.map((argument) => follow(argument) ?? argument);
  // An object is filled through a `Ref` that it is then built from, or through itself.
  const cells = kept.flatMap((value) => (isCell(value) ? value.children : []));
  const feeds = (call: JuliaNode, values: readonly JuliaNode[]) =>
    kept.some((value) => uncast(value).includes(call)) ||
    isObject(operationOf(call.parent, "=")?.left.field("value"), node) ||
    values.some(
      (value) => isObject(ownersOf(value, false).at(-1), node) || cells.some((cell) => isSameVariable(cell, value)),
    );
  for (const acquisition of callsIn(builder)) {
    const foreign = foreignCallOf(acquisition);
    const { name: verb = "", args = [] } = callOf(acquisition) ?? {};
    const name = foreign ? (foreign.name ?? "") : verb;
    if (
      /^new$|^is/.test(name) ||
      acquisition === node ||
      !ACQUIRES.test(name) ||
      !feeds(acquisition, foreign?.values ?? args)
    )
      continue;
    const type = typeNameOf(node);
    if (type && (foreign || callsIntoC(acquisition))) return { built, type, builder, acquisition, verb: name };
  }
  return undefined;
}

function isObject(value: MaybeNode, built: JuliaNode): boolean {
  return follow(value) === built || (localOf(value)?.writes.some((write) => plain(write.value) === built) ?? false);
}

const reachesC = searchCalls<Definition, JuliaNode>({
  own: (method) => callsIn(method).find((call) => foreignCallOf(call) ?? callOf(call, "malloc", "calloc")),
  next: calledBy,
});

/** A wrapper that gives a handle, and not one that gives an object which has a finalizer of its own. */
function callsIntoC(call: JuliaNode): boolean {
  if (callOf(call, "malloc", "calloc") || isPointerType(callGiven(call, "convert")?.args[0])) return true;
  const callees = calleesOf(call);
  return callees.length > 0 && callees.every((method) => reachesC(method) && !addsFinalizer(method));
}

/** Whether something else sees to the object: a finalizer here, in a callee or in every caller, or another object. */
export function isLookedAfter({ built, builder, verb }: Handle): boolean {
  // Such a name, or that of the C function itself, tells the caller to release the result.
  const name = nameOf(builder.name);
  if (name === verb || name?.startsWith("unsafe_")) return true;
  const mentions = [built.node, ...readsOf(writeOfValue(built.node))];
  const isHandedOn = (mention: JuliaNode) =>
    keeperAt(mention) === true || calleesOf(callGiven(mention)?.node).some(addsFinalizer);
  if (addsFinalizer(builder) || calleesOf(built.node).some(addsFinalizer) || mentions.some(isHandedOn)) return true;
  const callers = callersOf(builder).map(({ node }) => functionsAround(node)[0]);
  return callers.length > 0 && callers.every((caller) => caller && addsFinalizer(caller));
}
