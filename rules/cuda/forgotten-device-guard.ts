import {
  cpp,
  functionsWhere,
  guardsAsARule,
  guardsNearby,
  isReachedUnguarded,
  isSideCode,
  mayLackGuard,
  needsOwnGuard,
} from "../../parsers/cpp/index.ts";
import { defineRule } from "../../src/core/index.ts";
import { GUARD_FIX, missingGuardIn, operatorSource } from "./shared/missing-guard.ts";

const extension = (isGuarded: boolean) => ({
  "negate.cu": `${operatorSource("negate", isGuarded)}\nPYBIND11_MODULE(ops, m) { m.def("negate", &negate); }\n`,
  "square.cu": operatorSource("square", true),
  "halve.cu": operatorSource("halve", true),
});

export default defineRule({
  id: "cuda/forgotten-device-guard",
  language: cpp,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "A PyTorch operator without a device guard, in a project whose other operators have one.",
    why:
      "Without a guard, a tensor on `cuda:1` gets a kernel on `cuda:0`, which fails with an illegal access or races " +
      "with the work that made the tensor. Where two in three of the files that launch work on tensors have a guard, " +
      "the project does not count on Python to set the device. The rule reports a function that Python calls there " +
      "with no guard on the way. `cuda/torch-device-guard` reports these and every other unguarded function.",
    exempt: [
      "What `cuda/torch-device-guard` exempts.",
      "A function to which no `def`, `impl` or `TORCH_FN` is seen to lead.",
      "A function that sets or asks for the current device anywhere, or that works for NCCL or a host callback.",
      "A function that neither launches, asks for a stream, nor takes a pointer or an accessor from a tensor.",
      "Tests, samples and bundled code.",
    ],
    info: ["A file that has no guard, unless two in three of the other such files in its folder do."],
    fix: GUARD_FIX,
    bad: extension(false),
    good: extension(true),
  },
  triggers: /Tensor/,
  worthParsing: functionsWhere(mayLackGuard),
  visit: {
    function_definition(owner, { model, report }) {
      const finding = needsOwnGuard(owner) && guardsAsARule(model.project) ? missingGuardIn(owner) : undefined;
      if (finding && isReachedUnguarded(owner) && !isSideCode(model))
        report({ ...finding, severity: guardsNearby(model) ? undefined : "info" });
    },
  },
});
