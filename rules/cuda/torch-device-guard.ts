import { cpp } from "../../parsers/cpp/index.ts";
import { defineRule } from "../../src/core/index.ts";
import { GUARD_FIX, missingGuardIn, operatorSource } from "./shared/missing-guard.ts";

export default defineRule({
  id: "cuda/torch-device-guard",
  language: cpp,
  severity: "warning",
  optIn: true,
  fixes: "unsafe",
  docs: {
    summary: "A PyTorch operator that launches on the current device, whichever device holds its tensors.",
    why:
      "A launch goes to the current device, and `getCurrentCUDAStream()` answers for that device too. Without a guard, " +
      "a tensor on `cuda:1` gets a kernel on `cuda:0`, which fails with an illegal access or races with the work that " +
      "made the tensor. The rule is opt-in because Python code may set the device, which it cannot see. " +
      "`cuda/forgotten-device-guard` is the part of it that is on by default.",
    exempt: [
      "Code after a `CUDAGuard`, `DeviceGuard`, `CUDAStreamGuard` or one of their optional forms that is still in scope, after `cudaSetDevice` or `set_device`, or after a macro that holds one of these.",
      "A function whose callers in the project all hold a guard.",
    ],
    fix: GUARD_FIX,
    bad: { "negate.cu": operatorSource("negate", false) },
    good: { "negate.cu": operatorSource("negate", true) },
  },
  triggers: /Tensor/,
  visit: {
    function_definition(owner, { report }) {
      const finding = missingGuardIn(owner);
      if (finding) report(finding);
    },
  },
});
