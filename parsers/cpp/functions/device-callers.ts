import { summarize } from "../../../src/flow/index.ts";
import { isHeader } from "../build/project-files.ts";
import { callersOf } from "../calls/callers.ts";
import { declaredBy } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { executionSpaceOf, functionAround, runsOnDevice } from "./execution-space.ts";

/** False for a `__host__ __device__` function that no kernel is seen to reach. Lambdas and functors are made for one. */
export const isRunByDevice: (owner: CppNode) => boolean = summarize<CppNode, boolean>({
  assumed: false,
  unknown: true,
  compute(owner) {
    const isNamed = owner.is("function_definition") && declaredBy(owner).at(-1)?.name !== "operator()";
    if (!isNamed || executionSpaceOf(owner.model, owner) !== "host-device") return true;
    const { calls, isComplete } = callersOf(owner);
    // A source's function that has no caller yet was marked for one on the device.
    if (calls.length === 0) return isComplete && !isHeader(owner.file);
    return calls.some(
      (call) => runsOnDevice(executionSpaceOf(call.model, call)) && isRunByDevice(functionAround(call) ?? call.root),
    );
  },
});
