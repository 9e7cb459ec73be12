import type { CppNode } from "../node.ts";
import { addressedBy, callOf, callTaking } from "../syntax/expressions.ts";
import { withAnyCasts, withoutAnyCasts } from "./pointers.ts";

/** A call that makes a stream, an event, an array, a texture, or a library's handle, plan or descriptor. */
export interface HandleCreation {
  readonly node: CppNode;
  /** The variable whose address the call is given. */
  readonly target: CppNode;
  /** The function that gives the handle back. */
  readonly destroyer: string;
}

/** Each takes the address of the handle first. The destroyer may use the groups of the pattern. */
const CREATORS: readonly (readonly [creator: RegExp, destroyer: string])[] = [
  [/^cuda(Stream|Event|Graph)Create(?:With\w+)?$/, "cuda$1Destroy"],
  [/^cudaGraphInstantiate\w*$/, "cudaGraphExecDestroy"],
  [/^cudaMalloc(?:3D)?((?:Mipmapped)?Array)$/, "cudaFree$1"],
  [/^cudaCreate((?:Texture|Surface)Object)$/, "cudaDestroy$1"],
  [/^cufft(?:Plan(?:[123]d|Many)|Create)$/, "cufftDestroy"],
  [/^cusparseCreate(?:Const)?(?:Csr|Csc|Coo|Bsr|BlockedEll)$/, "cusparseDestroySpMat"],
  [/^cusparseCreate(?:Const)?((?:Dn|Sp)(?:Vec|Mat))$/, "cusparseDestroy$1"],
  [/^curandCreateGenerator(?:Host)?$/, "curandDestroyGenerator"],
  [/^(cusparseSp\w+_)createDescr$/, "$1destroyDescr"],
  [/^((?:cublas|cusparse|cusolver|cudnn|nvrtc)\w*?)Create(\w*)$/, "$1Destroy$2"],
];

export function handleCreationOf(node: CppNode): HandleCreation | undefined {
  const call = callOf(node);
  const endsCapture = call?.name === "cudaStreamEndCapture";
  const address = call?.arguments[endsCapture ? 1 : 0];
  const target = address && !call?.receiver && addressedBy(withoutAnyCasts(address));
  if (!call || !target) return undefined;
  // A capture into a graph that exists already makes no new one.
  if (endsCapture && !node.root.find((part) => callOf(part)?.name === "cudaStreamBeginCaptureToGraph"))
    return { node, target, destroyer: "cudaGraphDestroy" };
  const row = CREATORS.find(([creator]) => creator.test(call.name));
  return row && { node, target, destroyer: call.name.replace(...row) };
}

/** The creation that fills the variable named at `use`. */
export function creationFilling(use: CppNode): HandleCreation | undefined {
  const call = use.parent && addressedBy(use.parent) && callTaking(withAnyCasts(use.parent));
  const creation = call && handleCreationOf(call);
  return creation?.target === use ? creation : undefined;
}
