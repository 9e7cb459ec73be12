import { oncePer, uniqueBy } from "../../../src/core/index.ts";
import { summarize } from "../../../src/flow/index.ts";
import { calleesOf } from "../calls/callees.ts";
import { allocationsReaching } from "../memory/origins.ts";
import { holderOf, withoutAnyCasts } from "../memory/pointers.ts";
import type { CppModel } from "../model.ts";
import { offsetsOfWord } from "../names/candidates.ts";
import { declaredBy, localOf, parametersOf } from "../names/declarations.ts";
import { localTaking } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { groupAfter } from "../outline/tokens.ts";
import { filesReached } from "../preprocessor/includes.ts";
import { addressedBy, callOf, findInOwnCode, returnedValuesOf } from "../syntax/expressions.ts";
import { originOf } from "../types/conversions.ts";
import { typeOf } from "../types/type-of.ts";
import { carriesStream } from "./stream-types.ts";
import { isLibraryCopy, mayWait } from "./waits.ts";

/** An asynchronous copy into the memory of the host. */
export interface HostCopy {
  readonly node: CppNode;
  /** The variable or member that holds the destination, or points to it. */
  readonly holder: CppNode;
}

/** For each of the runtime's copies, the position of its kind. */
const KIND_POSITIONS: Readonly<Record<string, number>> = {
  cudaMemcpyAsync: 3,
  cudaMemcpy2DAsync: 6,
  cudaMemcpyFromSymbolAsync: 4,
};
/** Of the project's functions that are defined in other files, those that are followed. */
const WRAPPER_NAME =
  /[mM]emcpy\w*[aA]sync|^copy$|update_host|[aA]sync_?[cC]opy|[cC]opy_?[aA]sync|[dD]2[hH]|[cC]opy_?[tT]o_?[hH]ost/;
const MAKER_NAME = /(?:host|std|pinned)\w*_async$/;
const HOST_CONTAINER = /^std::(?:vector|array|string)$|(?:^|::)(?:host|pinned)_\w*(?:vector|buffer)$/;

/** The functions of one file that call `cudaMemcpyAsync` on one of their parameters. */
const wrappersIn = oncePer((model: CppModel): readonly string[] =>
  offsetsOfWord(model.file.text, "cudaMemcpyAsync").flatMap((offset) =>
    model.outline.itemsAt(offset).flatMap(({ kind, name, head, source: { code } }) => {
      const [destination] = groupAfter(code, code.indexOf("(", offset), "(")?.items ?? [];
      if (kind !== "function" || !name || !destination) return [];
      const parameters = code.slice(name.end, head.end).match(/\w+(?=\s*[,)=[])/g) ?? [];
      const words = code.slice(destination.start, destination.end).split(/\W+/);
      return parameters.some((parameter) => words.includes(parameter)) ? name.parts.slice(-1) : [];
    }),
  ),
);

const wrappersSeenBy = oncePer(
  (model: CppModel): ReadonlySet<string> => new Set([...filesReached(model)].flatMap(wrappersIn)),
);

/** Whether a function of this name is looked at as a copy: by its name, or since it calls `cudaMemcpyAsync` in sight. */
function mayNameCopy(model: CppModel, name: string): boolean {
  return WRAPPER_NAME.test(name) || MAKER_NAME.test(name) || wrappersSeenBy(model).has(name);
}

/** A wrapper is followed only from a function that has one of these words. */
export const COPY_HINT = /[sS]tream|handle|Async/;

/** A shortcut: whether masked code calls something that is named like a copy. */
export function mayCopyToHost(code: string, model: CppModel): boolean {
  return code.match(/\b(?<!(?:std|thrust)::)\w+(?=\s*[(<])/g)?.some((name) => mayNameCopy(model, name)) === true;
}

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

/** Whether an address is visibly the host's: that of a local, a local array, a host container or pinned memory. */
function isOnHost(address: CppNode): boolean {
  const holder = holderOf(address);
  const local = localOf(holder);
  const type = typeOf(holder);
  if (type?.depth === 0 && HOST_CONTAINER.test(type.name)) return true;
  if (!local || local.isReference) return false;
  // A wrapper may be given the address of a container whose elements are on the device.
  const isPlainLocal = addressedBy(withoutAnyCasts(address)) === holder && !/<|device/i.test(local.type?.text ?? "");
  if (isPlainLocal || (local.isArray && local.depth === 1 && local.kind === "variable")) return true;
  if (/^make_(?:host|pinned)_/.test(callOf(originOf(holder))?.name ?? "")) return true;
  const allocations = allocationsReaching(holder) ?? [];
  return allocations.length > 0 && allocations.every(({ family }) => family !== "cudaFree");
}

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

export function hostCopiesOf(node: CppNode): HostCopy[] {
  if (!speaksOfCopies(node.root)) return [];
  const holder = makesUnfinishedCopy(node) ? localTaking(node)?.nameNode : undefined;
  if (holder) return [{ node, holder }];
  return uniqueBy(destinationsOf(node), ({ address }) => address).flatMap(({ address, isToHost }) =>
    isToHost || isOnHost(address) ? { node, holder: holderOf(address) } : [],
  );
}
