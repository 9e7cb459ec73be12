import {
  type CppNode,
  type Declared,
  firstUnguardedUse,
  fullExpressionOf,
  invocationOf,
  isGuardedByCallers,
  tensorParametersOf,
} from "../../../parsers/cpp/index.ts";
import { type Fix, insertBefore, quote, type Report } from "../../../src/core/index.ts";
import { addIncludes } from "./add-includes.ts";

/** The finding for a function that takes a tensor and works on the current device, with no guard here or in its callers. */
export function missingGuardIn(owner: CppNode): Report | undefined {
  const tensors = tensorParametersOf(owner);
  const use = tensors.length > 0 ? firstUnguardedUse(owner) : undefined;
  if (!use || isGuardedByCallers(owner)) return undefined;
  const tensor = tensors.find(({ isSingle }) => isSingle)?.parameter;
  return {
    at: invocationOf(use)?.callee ?? use,
    anchor: fullExpressionOf(use).start,
    message: "This works on the current device, which need not be the one that holds the tensors.",
    advice: "Set the device first, with an `at::cuda::OptionalCUDAGuard` for one of the tensors.",
    related: tensors.slice(0, 1).map(({ parameter }) => ({ at: parameter.nameNode, label: "may be on any device" })),
    ...(tensor ? { fix: addGuard(owner, tensor) } : { noFixBecause: "the only tensors are optional or in lists" }),
  };
}

export const GUARD_FIX =
  "Adds an `at::cuda::OptionalCUDAGuard` for the first tensor parameter as the first statement. It is unsafe, " +
  "because that tensor may be on the host. There is none if the only tensors are optional or in lists.";

/** A source with one operator, for the rules' examples. */
export function operatorSource(name: string, isGuarded: boolean): string {
  return `#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDAGuard.h>

__global__ void ${name}_kernel(float* p);

void ${name}(at::Tensor x)
{
${isGuarded ? "  const at::cuda::OptionalCUDAGuard guard(at::device_of(x));\n" : ""}  ${name}_kernel<<<1, 32, 0, at::cuda::getCurrentCUDAStream()>>>(x.data_ptr<float>());
}
`;
}

function addGuard(owner: CppNode, { name }: Declared): Fix {
  const { model, file } = owner;
  const body = owner.field("body") ?? owner;
  const isTaken = body.find((node) => node.is("identifier") && node.text === "device_guard");
  const guard = `const at::cuda::OptionalCUDAGuard ${isTaken ? `${name}_guard` : "device_guard"}(at::device_of(${name}));`;
  const first = body.children[0] ?? body;
  const isOnOwnLine = file.textBefore(first.start).trim() === "" && !model.outline.macroAt(first.start);
  const statement = isOnOwnLine ? `\n${file.indentAt(first.start)}${guard}` : ` ${guard}`;
  return {
    title: `Guard the device of ${quote(name)}`,
    edits: [
      insertBefore(file.at(body.start + 1), statement),
      ...addIncludes(model, owner.start, ["c10/cuda/CUDAGuard.h"]),
    ],
    unsafeBecause: `${quote(name)} may be on the host, or the caller may have chosen the device`,
  };
}
