import { quote } from "../../../src/core/index.ts";
import { signaturesCalledBy } from "../calls/callees.ts";
import { isPack } from "../calls/signatures.ts";
import { valueAt } from "../flow/function-flow.ts";
import { executionSpaceOf, headOf, itemAround, runsOnDevice } from "../functions/execution-space.ts";
import { holderOf, isNull, withoutAnyCasts } from "../memory/pointers.ts";
import { localOf, usesOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { outermost, tokenize } from "../outline/tokens.ts";
import { looksLikeMacro } from "../outline/words.ts";
import { bodyOf, type Definition, macrosNamed, wordsBehind } from "../preprocessor/macros.ts";
import { launchOf } from "../sizes/launches.ts";
import { ARITHMETIC, type Call, callOf, operandsOf, partsOf } from "../syntax/expressions.ts";
import { originOf } from "../types/conversions.ts";
import { numberKindOf, type Type } from "../types/cpp-type.ts";
import { typeOf } from "../types/type-of.ts";
import { canOmitStream, defaultedStreamOf } from "./defaulted.ts";
import { accessorOfType, carriesStream, isThrustAlgorithm, streamPositionOf } from "./stream-types.ts";
import { mayHaveStream, NAMES_STREAM } from "./words.ts";

/** Work that goes to the default stream because no stream is given. */
export type DefaultStreamWork = {
  /** As a message names it: "kernel", "`cudaMemsetAsync`". */
  readonly name: string;
  readonly at: CppNode;
} & (
  | {
      /** The stream belongs at the end of `list`, after `filler`. With `takes`, that is the parameter's type. */
      readonly kind: "argument";
      readonly list: CppNode;
      readonly filler?: string;
      readonly takes?: Type | undefined;
    }
  /** Other defaulted parameters stand before the stream. */
  | { readonly kind: "later-argument" }
  /** A Thrust algorithm. `first` is its policy if it has one, or else its first argument. */
  | { readonly kind: "policy"; readonly first: CppNode; readonly hasPolicy: boolean }
);

/** Whether an argument may stand for several, as a pack or a macro can. */
function mayBeSeveral(argument: CppNode): boolean {
  const { model } = argument;
  const name = callOf(argument)?.name ?? (argument.is("identifier") ? argument.text : undefined);
  if (isPack(argument) || name === undefined) return isPack(argument);
  const macros = [...wordsBehind(model, name)].flatMap((word) => macrosNamed(model, word));
  if (macros.length === 0)
    return callOf(argument) !== undefined && looksLikeMacro(name) && !signaturesCalledBy(argument);
  const hasComma = (macro: Definition) =>
    outermost(tokenize(bodyOf(macro), { start: 0, end: Infinity })).some(
      ({ text }) => text === "," || text === "__VA_ARGS__",
    );
  return macros.some(hasComma);
}

function launchWork(configuration: CppNode): DefaultStreamWork | undefined {
  const count = configuration.children.length;
  if (count < 2 || count > 3) return undefined;
  return {
    kind: "argument",
    name: "This kernel",
    at: configuration,
    list: configuration,
    filler: count === 2 ? "0, " : "",
  };
}

function trailingArgument(node: CppNode, call: Call, isNext: boolean, takes?: Type): DefaultStreamWork | undefined {
  const list = node.field("arguments") ?? node.field("value");
  const place = { name: quote(call.name || call.callee.text), at: call.callee };
  return isNext && list ? { ...place, kind: "argument", list, takes } : { ...place, kind: "later-argument" };
}

const CUB_DEVICE = /(?:^|::)(?:hip)?cub::Device\w+$/;
/** These have a defaulted bit range or comparison before the stream. */
const CUB_WITH_DEFAULTS = /RadixSort::|DeviceScan::\w+ByKey$/;

/** A number other than the null stream, a pointer, a lambda or a functor: neither a stream nor an environment. */
function isPlainData(argument: CppNode): boolean {
  const origin = originOf(argument);
  if (isNull(argument)) return false;
  if (
    origin.is("lambda_expression") ||
    /^(?:Sum|Min|Max|plus|m(?:in|ax)imum|less|greater)$/.test(callOf(origin)?.name ?? "")
  )
    return true;
  const type = typeOf(argument);
  const isCount = operandsOf(origin, ARITHMETIC) !== undefined || callOf(origin)?.name === "size";
  return isCount || numberKindOf(type) !== undefined || (type !== undefined && type.depth > 0);
}

function cubWork(node: CppNode, call: Call): DefaultStreamWork | undefined {
  const [storage, last] = [call.arguments[0], call.arguments.at(-1)];
  if (!storage || !last || !isPlainData(last)) return undefined;
  // With no storage, the call only says how much it needs.
  if (isNull(valueAt(withoutAnyCasts(storage)) ?? storage)) return undefined;
  return trailingArgument(node, call, !CUB_WITH_DEFAULTS.test(`${call.scope}::${call.name}`));
}

const DEFAULT_POLICY = /(?:^|::)thrust::(?:device|(?:system::)?cuda::par(?:_nosync)?)$/;

function isDeviceRange(iterator: CppNode): boolean {
  return /(?:^|::)device_(?:vector|ptr)$/.test(typeOf(holderOf(originOf(iterator)))?.name ?? "");
}

function isDeviceLambda(argument: CppNode): boolean {
  const origin = originOf(argument);
  return origin.is("lambda_expression") && headOf(origin.model, origin).space === "device";
}

function isIterator(argument: CppNode): boolean {
  const origin = originOf(argument);
  const name = callOf(origin)?.name ?? typeOf(origin)?.name ?? "";
  return /(?:_iterator|begin)$/.test(name) || isDeviceRange(origin);
}

function thrustWork(call: Call): DefaultStreamWork | undefined {
  const [first] = call.arguments;
  if (!first) return undefined;
  const work = { kind: "policy", name: quote(`thrust::${call.name}`), at: call.callee, first } as const;
  const policy = partsOf(originOf(first)).map(({ text }) => text);
  if (DEFAULT_POLICY.test(policy.join("::"))) return { ...work, hasPolicy: true };
  if (!isIterator(first)) return undefined;
  const onDevice = (argument: CppNode | undefined) => argument !== undefined && isDeviceRange(argument);
  // A copy to or from the host blocks, as `cudaMemcpy` does.
  const runsThere = /^copy(?:_n)?$/.test(call.name)
    ? onDevice(first) && onDevice(call.arguments[2])
    : call.arguments.some((argument) => onDevice(argument) || isDeviceLambda(argument));
  return runsThere ? { ...work, hasPolicy: false } : undefined;
}

/** A CUTLASS operator keeps no stream: `op.initialize(..., stream)` says nothing of where `op()` runs. */
function isOperatorRun(call: Call): boolean {
  const operator = localOf(call.name === "run" && call.receiver ? call.receiver : call.callee);
  const initializes = ({ parent }: CppNode) => {
    const setUp = parent?.parent && callOf(parent.parent);
    const last = setUp?.name === "initialize" ? setUp.arguments.at(-1) : undefined;
    return last !== undefined && last.end <= call.callee.start && carriesStream(last);
  };
  return call.arguments.length === 0 && operator !== undefined && usesOf(operator).some(initializes);
}

function defaultedStreamWork(node: CppNode, call: Call): DefaultStreamWork | undefined {
  const omitted = (signaturesCalledBy(node) ?? []).map(defaultedStreamOf);
  const [first] = omitted;
  if (!first || !omitted.every((stream) => stream && stream.position >= call.arguments.length)) return undefined;
  return trailingArgument(
    node,
    call,
    omitted.every((stream) => stream?.position === call.arguments.length),
    first.type,
  );
}

function callWork(node: CppNode, call: Call): DefaultStreamWork | undefined {
  const position = streamPositionOf(call);
  if (position !== undefined)
    return call.arguments.length <= position
      ? trailingArgument(node, call, call.arguments.length === position)
      : undefined;
  if (CUB_DEVICE.test(call.scope)) return cubWork(node, call);
  if (isThrustAlgorithm(call)) return thrustWork(call);
  if (isOperatorRun(call)) return trailingArgument(node, call, true);
  const shape = { name: call.name, hasReceiver: call.receiver !== undefined, count: () => call.arguments.length };
  return canOmitStream(node.model, shape) ? defaultedStreamWork(node, call) : undefined;
}

/** The work that a launch or a call puts on the default stream without saying so. */
export function defaultStreamWorkOf(node: CppNode): DefaultStreamWork | undefined {
  const configuration = launchOf(node)?.configuration;
  if (configuration)
    return NAMES_STREAM.test(configuration.text) || configuration.children.some(mayBeSeveral)
      ? undefined
      : launchWork(configuration);
  const call = callOf(node);
  const isGiven = [call?.receiver, ...(call?.arguments ?? [])].some((part) => part && NAMES_STREAM.test(part.text));
  const work =
    call && !isGiven && mayHaveStream(node.model, itemAround(node.model, node)) ? callWork(node, call) : undefined;
  if (!call || !work || call.arguments.some(mayBeSeveral) || runsOnDevice(executionSpaceOf(node.model, node)))
    return undefined;
  return call.arguments.some((argument) => accessorOfType(typeOf(argument)) !== undefined) ? undefined : work;
}
