import { oncePer } from "../../../src/core/index.ts";
import { summarize } from "../../../src/flow/index.ts";
import { calleesOf } from "../calls/callees.ts";
import { allocationOf } from "../memory/allocations.ts";
import { allocationsReaching } from "../memory/origins.ts";
import { holderOf, withoutAnyCasts } from "../memory/pointers.ts";
import { declaredBy, localOf, parametersOf, usesOf } from "../names/declarations.ts";
import { localTaking } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { addressedBy, callOf, findInOwnCode, returnedValuesOf, subscriptOf } from "../syntax/expressions.ts";
import { originOf } from "../types/conversions.ts";
import { typeOf } from "../types/type-of.ts";
import { COPY_HINT, HOST_WORD, KIND_POSITIONS, MAKER_NAME, mayNameCopy } from "./copy-words.ts";
import { carriesStream } from "./stream-types.ts";
import { isLibraryCopy, mayWait } from "./waits.ts";
import { NAMES_STREAM } from "./words.ts";

/** An asynchronous copy into the memory of the host. */
export interface HostCopy {
  readonly node: CppNode;
  /** The variable or member that holds the destination, or points to it. */
  readonly holder: CppNode;
  /** The destination as the copy is given it. */
  readonly address: CppNode;
}

const HOST_CONTAINER = /^std::(?:vector|array|string)$|(?:^|::)(?:host|pinned)_\w*(?:vector|buffer)$/;

/** A destination of a copy that is still in flight when the call returns. */
interface Destination {
  readonly address: CppNode;
  /** The copy says that it goes to the host. Otherwise the address must show it. */
  readonly isToHost: boolean;
}

function destinationsOf(node: CppNode): Destination[] {
  const call = callOf(node);
  if (!call || !mayNameCopy(node.model, call.name)) return [];
  const [first] = call.arguments;
  if (first && Object.hasOwn(KIND_POSITIONS, call.name)) {
    const given = call.arguments[KIND_POSITIONS[call.name] ?? 0];
    const kind = given ? originOf(given).text : "cudaMemcpyDeviceToHost";
    return /ToDevice$|HostToHost$/.test(kind) ? [] : [{ address: first, isToHost: kind.endsWith("DeviceToHost") }];
  }
  if (isLibraryCopy(node)) {
    const [address, source] = call.arguments.filter((argument) => !carriesStream(argument));
    const isFromHost = call.name === "update_device" || (source !== undefined && isOnHost(source));
    return address && !isFromHost ? [{ address, isToHost: false }] : [];
  }
  const [callee, ...others] = calleesOf(node) ?? [];
  if (!callee || mayWait(node)) return [];
  return filledParametersOf(callee).flatMap(({ position, isToHost }) => {
    const address = call.arguments[position];
    const isAgreed = others.every((other) => filledParametersOf(other).some((filled) => filled.position === position));
    return address && isAgreed ? { address, isToHost } : [];
  });
}

type FilledParameters = readonly { readonly position: number; readonly isToHost: boolean }[];

/** The parameters that a wrapper starts a copy into. */
const filledParametersOf: (owner: CppNode) => FilledParameters = summarize<CppNode, FilledParameters>({
  assumed: [],
  unknown: [],
  compute: (owner) =>
    findInOwnCode(owner, "call_expression")
      .flatMap(destinationsOf)
      .flatMap(({ address, isToHost }) => {
        const parameter = localOf(holderOf(address));
        const position = parameter ? parametersOf(owner).indexOf(parameter.declaration) : -1;
        return position < 0 ? [] : { position, isToHost };
      }),
  equals: (a, b) => a.length === b.length,
});

/** `p[i]` outside any lambda, which could run on the device, and not for its address. */
function isReadOnHost(use: CppNode): boolean {
  const element = use.parent && subscriptOf(use.parent)?.array === use ? use.parent : undefined;
  return (
    element?.parent !== undefined &&
    !addressedBy(element.parent) &&
    !use.closest("lambda_expression", "sizeof_expression")
  );
}

/** Whether an address is visibly the host's: that of a local, a local array, a host container, pinned memory, or what the host reads. */
function isOnHost(address: CppNode): boolean {
  const holder = holderOf(address);
  if (!holder.is("identifier", "field_expression") || NAMES_STREAM.test(holder.text)) return false;
  const local = localOf(holder);
  const isNamedSo = HOST_WORD.test(local ? local.declaration.text : holder.text);
  const type = isNamedSo ? typeOf(holder) : undefined;
  if (type?.depth === 0 && HOST_CONTAINER.test(type.name)) return true;
  if (!local || local.isReference) return false;
  // A wrapper may be given the address of a container whose elements are on the device.
  const isPlainLocal = addressedBy(withoutAnyCasts(address)) === holder && !/<|device/i.test(local.type?.text ?? "");
  if (isPlainLocal || (local.isArray && local.depth === 1 && local.kind === "variable")) return true;
  if (/^make_(?:host|pinned)_/.test(callOf(originOf(holder))?.name ?? "")) return true;
  if (local.depth === 1 && usesOf(local).some(isReadOnHost)) return true;
  const allocations = (allocatesOnHost(holder.root) && allocationsReaching(holder)) || [];
  return allocations.length > 0 && allocations.every(({ family }) => family !== "cudaFree");
}

const allocatesOnHost = oncePer((root: CppNode) =>
  root
    .findAll("call_expression", "new_expression")
    .some((node) => (allocationOf(node)?.family ?? "cudaFree") !== "cudaFree"),
);

const speaksOfCopies = oncePer((root: CppNode) => COPY_HINT.test(root.text));

/** A function that says by its name that it hands back a container which is still being filled. */
export function isNamedAsync(owner: CppNode): boolean {
  return /async$/i.test(declaredBy(owner).at(-1)?.name ?? "");
}

const returnsUnfinishedCopy: (owner: CppNode) => boolean = summarize<CppNode, boolean>({
  assumed: false,
  unknown: false,
  compute(owner) {
    const results = isNamedAsync(owner) && !owner.find(mayWait) ? returnedValuesOf(owner) : [];
    const filled = () =>
      findInOwnCode(owner, "call_expression")
        .flatMap(destinationsOf)
        .map(({ address }) => localOf(holderOf(address)));
    return results.some(
      (result) => makesUnfinishedCopy(result) || (localOf(result) && filled().includes(localOf(result))),
    );
  },
});

/** `make_host_vector_async(...)`, where the project defines it so. */
function makesUnfinishedCopy(node: CppNode): boolean {
  const name = callOf(node)?.name ?? "";
  return MAKER_NAME.test(name) && calleesOf(node)?.some(returnsUnfinishedCopy) === true;
}

/** What a call that is named like a copy may fill on the host, as far as its own function shows. */
export function possibleHostCopiesOf(node: CppNode): HostCopy[] {
  const call = callOf(node);
  if (!call || !mayNameCopy(node.model, call.name) || !speaksOfCopies(node.root)) return [];
  const made = MAKER_NAME.test(call.name) ? localTaking(node)?.nameNode : undefined;
  if (made) return [{ node, holder: made, address: node }];
  const addresses = Object.hasOwn(KIND_POSITIONS, call.name)
    ? destinationsOf(node).flatMap(({ address, isToHost }) => (isToHost || isOnHost(address) ? address : []))
    : call.arguments.slice(0, call.name === "copy" ? 2 : undefined).filter(isOnHost);
  return addresses.map((address) => ({ node, holder: holderOf(address), address }));
}

/** Whether a possible copy is one. For a wrapper, that is a question for its definition. */
export function isInFlight({ node, holder }: HostCopy): boolean {
  return makesUnfinishedCopy(node) || destinationsOf(node).some(({ address }) => holderOf(address) === holder);
}
