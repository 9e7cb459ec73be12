import {
  BLOCK_BARRIER,
  type CppModel,
  type CppNode,
  callOf,
  exitOf,
  functionAround,
  ifsThatMaySplit,
  mayBeCall,
  mentionsAny,
  pathUp,
  reaches,
  someItemAt,
  splitsBlock,
} from "../../parsers/cpp/index.ts";
import { quote, spanContains } from "../../src/core/index.ts";
import { defineBodyRule } from "../cpp/shared/body-rule.ts";

const kernel = (statements: string) => ({
  "stage.cu": `__global__ void stage(float* v)
{
  __shared__ float first;
${statements}
  v[threadIdx.x] -= first;
}
`,
});

export default defineBodyRule({
  id: "cuda/divergent-barrier",
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A `__syncthreads()` that only some threads of the block reach.",
    why:
      "Every thread of a block must reach the same barrier. Under an `if` that tests `threadIdx`, the others run on: " +
      "they read shared memory that is not written yet, or meet the waiting threads at a later barrier, and the " +
      "kernel can hang. Move the barrier out of the `if`.",
    exempt:
      "Conditions that are the same for the whole block, such as those on `blockIdx` or `__syncthreads_or(...)`; a " +
      "barrier in both arms; threads that return early. Only `threadIdx` itself, an unmodified local copy, a sum with either, and a lane " +
      "or warp number taken from it are followed: a bounds test of a global index is not reported.",
    fix: "None: the code around the barrier has to be split.",
    bad: kernel("  if (threadIdx.x == 0) {\n    first = v[0];\n    __syncthreads();\n  }"),
    good: kernel("  if (threadIdx.x == 0) first = v[0];\n  __syncthreads();"),
  },
  appliesTo: mentionsAny("__syncthreads"),
  triggers: /__syncthreads/,
  worthParsing: (model, { index }) =>
    someItemAt(model, index, (item) => ifsThatMaySplit(item).some((statement) => spanContains(statement, index))),
  check: {
    call_expression(barrier, model) {
      if (!/^__syncthreads(?:_and|_or|_count)?$/.test(callOf(barrier)?.name ?? "")) return;
      for (const arm of pathUp(barrier)) {
        const condition = arm.fieldName === "condition" ? undefined : conditionFor(arm);
        if (!condition || !splitsBlock(model, condition) || othersAreAccountedFor(model, arm)) continue;
        return {
          at: barrier,
          message: `The threads of a block disagree on ${quote(condition.text)}, so only some reach this barrier and the kernel can hang or race.`,
          advice: "Move the barrier out of the `if`, to where every thread reaches it.",
        };
      }
      return undefined;
    },
  },
});

function conditionFor({ parent }: CppNode): CppNode | undefined {
  return parent?.is("if_statement") ? parent.field("condition")?.field("value") : undefined;
}

/** Whether the threads that skip `arm` leave the function, or wait at a barrier of their own. */
function othersAreAccountedFor(model: CppModel, arm: CppNode): boolean {
  const other = arm.parent?.field(arm.fieldName === "consequence" ? "alternative" : "consequence");
  const returns = (block: CppNode) => exitOf(block)?.is("return_statement") === true;
  const isBarrier = (node: CppNode) =>
    mayBeCall(node) &&
    (node.is("gnu_asm_expression") || reaches(model, callOf(node)?.name ?? node.text, BLOCK_BARRIER));
  if (other && (returns(other) || other.find(isBarrier))) return true;
  // After an arm that jumps away, the code that follows is the other arm.
  return (
    exitOf(arm) !== undefined &&
    functionAround(arm)?.find((node) => node.start >= arm.end && isBarrier(node)) !== undefined
  );
}
