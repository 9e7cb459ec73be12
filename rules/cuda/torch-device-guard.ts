import {
  type CppNode,
  cpp,
  type Declared,
  firstUnguardedUse,
  fullExpressionOf,
  hasForgottenGuard,
  invocationOf,
  isGuardedByCallers,
  isSideCode,
  mayLackGuard,
  mayWorkOnDevice,
  functionsWhere,
  isCudaCode,
  tensorParametersOf,
} from "../../parsers/cpp/index.ts";
import { defineRule, type Fix, insertBefore, quote } from "../../src/core/index.ts";
import { addIncludes } from "./shared/add-includes.ts";

const operator = (guard: string) => ({
  "negate.cu": `#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDAGuard.h>

__global__ void negate(float* p) { p[threadIdx.x] = -p[threadIdx.x]; }

void negate_tensor(at::Tensor x)
{
${guard}  negate<<<1, 32, 0, at::cuda::getCurrentCUDAStream()>>>(x.data_ptr<float>());
}
`,
});

export default defineRule({
  id: "cuda/torch-device-guard",
  language: cpp,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "A PyTorch operator that launches on the current device, whichever device holds its tensors.",
    why:
      "A launch goes to the current device, and `getCurrentCUDAStream()` answers for that device too. Without a guard, " +
      "a tensor on `cuda:1` gets a kernel on `cuda:0`, which fails with an illegal access or races with the work that " +
      "made the tensor. Python code may set the device, which extlint cannot see, so a finding is a warning only " +
      "if Python calls the function with no guard on the way, and two in three of the project's files that " +
      "launch work on tensors have a guard. The other findings are `info`.",
    exempt:
      "Code after a `CUDAGuard`, `DeviceGuard`, `CUDAStreamGuard` or one of their optional forms that is still in " +
      "scope, after `cudaSetDevice` or `set_device`, or after a macro that holds one of these; a function whose " +
      "callers in the project all hold a guard. A callee is followed only from a function that takes a pointer or an " +
      "accessor from a tensor, in a file that names something of CUDA's.",
    fix:
      "Adds an `at::cuda::OptionalCUDAGuard` for the first tensor parameter as the first statement. It is unsafe, " +
      "because that tensor may be on the host. There is none if the only tensors are optional or in lists.",
    bad: operator(""),
    good: operator("  const at::cuda::OptionalCUDAGuard guard(at::device_of(x));\n"),
  },
  triggers: /Tensor(?:List)?\b/,
  worthReading: isCudaCode,
  worthParsing: functionsWhere(mayLackGuard),
  visit: {
    function_definition(owner, { model, report }) {
      const tensors = isCudaCode(model) && mayWorkOnDevice(owner) ? tensorParametersOf(owner) : [];
      const use = tensors.length > 0 ? firstUnguardedUse(owner) : undefined;
      if (!use || isGuardedByCallers(owner)) return;
      const tensor = tensors.find(({ isSingle }) => isSingle)?.parameter;
      const isForgotten = hasForgottenGuard(owner) && !isSideCode(model);
      report({
        severity: isForgotten ? undefined : "info",
        at: invocationOf(use)?.callee ?? use,
        anchor: fullExpressionOf(use).start,
        message: "This works on the current device, which need not be the one that holds the tensors.",
        advice: "Set the device first, with an `at::cuda::OptionalCUDAGuard` for one of the tensors.",
        related: tensors
          .slice(0, 1)
          .map(({ parameter }) => ({ at: parameter.nameNode, label: "may be on any device" })),
        ...(tensor ? { fix: addGuard(owner, tensor) } : { noFixBecause: "the only tensors are optional or in lists" }),
      });
    },
  },
});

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
