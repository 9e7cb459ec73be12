import {
  areExclusive,
  COLLECTIVE_CALL,
  type Collective,
  type CppModel,
  type CppNode,
  callOf,
  collectiveOf,
  commonAncestor,
  isConditionalIn,
  loopsAround,
  mayBeCall,
  mayReuseStorage,
  mayRunInOneRound,
  maySynchronize,
  mentionsAny,
  someItemAt,
  statementRunning,
  walkOwnCode,
} from "../../parsers/cpp/index.ts";
import { quote, type Report } from "../../src/core/index.ts";
import { defineBodyRule } from "../cpp/shared/body-rule.ts";
import { insertStatement } from "./shared/statement-edits.ts";

const kernel = (between: string) => ({
  "moments.cu": `#include <cub/block/block_reduce.cuh>

__global__ void moments(const float* x, float* out)
{
  using Reduce = cub::BlockReduce<float, 128>;
  __shared__ Reduce::TempStorage scratch;
  float v = x[threadIdx.x];
  float sum = Reduce(scratch).Sum(v);${between}
  float squares = Reduce(scratch).Sum(v * v);
  if (threadIdx.x == 0) *out = squares - sum * sum;
}
`,
});

export default defineBodyRule({
  id: "cuda/temp-storage-reuse",
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "CUB's `TempStorage` used again with no barrier between.",
    why:
      "A block primitive returns while other warps still read its `TempStorage`. A fast warp that starts the next " +
      "collective on the same storage, or on another member of the same union, overwrites what they read, and the " +
      "result is wrong now and then. The next round of a loop is such a use too. Put `__syncthreads()` between them.",
    exempt:
      "Uses in branches that may exclude each other, or that may run in one round of a loop only; other storage; a " +
      "collective on other storage between them, which holds a barrier; any call between them that is not known to be " +
      "free of barriers; `BlockLoad` and `BlockStore` unless they transpose, and atomic histograms, which leave their " +
      "storage alone. Uses in different functions are not connected.",
    fix:
      "Inserts `__syncthreads()` before the second use. It is unsafe, because every thread of the block must get " +
      "there. There is none if both uses are in one statement.",
    bad: kernel(""),
    good: kernel("\n  __syncthreads();"),
  },
  appliesTo: mentionsAny("Block", "TempStorage", "Sum", "Scan", "Reduce"),
  triggers: COLLECTIVE_CALL,
  worthParsing: (model, { index }) => someItemAt(model, index, mayReuseStorage),
  check: {
    function_definition: checkBody,
    lambda_expression: checkBody,
    translation_unit: (root, model) =>
      model.outline.macroAt(root.children[0]?.start ?? 0) ? checkBody(root, model) : undefined,
  },
});

function checkBody(owner: CppNode, model: CppModel): Report[] {
  const steps = stepsOf(model, owner);
  return steps.flatMap(({ use }) => {
    const earlier = use && (useBefore(model, steps, use) ?? useInLastRound(model, steps, use));
    return use && earlier ? describe(model, earlier, use) : [];
  });
}

/** A collective, or something else that runs. */
interface Step {
  readonly node: CppNode;
  readonly use: Collective | undefined;
}

/** In the order in which they finish. */
function stepsOf(model: CppModel, body: CppNode): Step[] {
  const steps: Step[] = [];
  walkOwnCode(body, (node) => mayBeCall(node) && steps.push({ node, use: collectiveOf(model, node) }));
  // `Reduce(storage)` only makes the object, as does `Max()` among its arguments.
  const constructions = new Set(
    steps.flatMap(({ node, use }) =>
      use ? [callOf(node)?.receiver, use.storage.parent?.parent, ...functorsPassedTo(node)] : [],
    ),
  );
  return steps.filter(({ node }) => !constructions.has(node)).sort((a, b) => a.node.end - b.node.end);
}

function functorsPassedTo(collective: CppNode): CppNode[] {
  const [, ...others] = callOf(collective)?.arguments ?? [];
  return others.filter((argument) => callOf(argument)?.arguments.length === 0 && !callOf(argument)?.receiver);
}

/** Another collective holds a barrier of its own, and so parts two uses just as well. */
function mayPart(model: CppModel, { node, use }: Step): boolean {
  return use !== undefined || maySynchronize(model, node);
}

function useBefore(model: CppModel, steps: readonly Step[], use: Collective): Collective | undefined {
  const earlier = steps.findLast(
    (step) => step.node.end < use.call.end && !(step.use && areExclusive(step.node, use.call)) && mayPart(model, step),
  )?.use;
  if (earlier?.memory !== use.memory || (use.varies && !isNextStatement(earlier.call, use.call))) return undefined;
  const common = commonAncestor(earlier.call, use.call);
  // Two conditions may exclude each other in a way that does not show.
  return isConditionalIn(earlier.call, common) && isConditionalIn(use.call, common) ? undefined : earlier;
}

function isNextStatement(earlier: CppNode, later: CppNode): boolean {
  const next = statementRunning(earlier)?.next;
  return next !== undefined && next === statementRunning(later);
}

function useInLastRound(model: CppModel, steps: readonly Step[], use: Collective): Collective | undefined {
  const [loop] = loopsAround(use.call);
  if (!loop || use.varies || mayRunInOneRound(use.call, loop)) return undefined;
  const parts = (step: Step) => loop.contains(step.node) && mayPart(model, step);
  const last = steps.find(parts)?.use === use ? steps.findLast(parts)?.use : undefined;
  return last?.memory === use.memory ? last : undefined;
}

function describe(model: CppModel, earlier: Collective, { call, storage }: Collective): Report {
  const statement = statementRunning(call);
  const isLastRound = earlier.call.end >= call.end;
  const edits =
    statement &&
    (isLastRound || !statement.contains(earlier.call)) &&
    insertStatement(model, statement, "__syncthreads();");
  const first = isLastRound ? "the loop's last round" : `line ${model.file.lineOf(earlier.call.start)}`;
  return {
    at: callOf(call)?.callee ?? call,
    anchor: statement?.start,
    message: `This collective overwrites ${quote(storage.text)} while other warps may still read it for ${first}, so results are wrong now and then.`,
    advice: "Put `__syncthreads()` between the two uses, or give each its own storage.",
    ...(edits
      ? {
          fix: {
            title: "Insert `__syncthreads()`",
            edits,
            unsafeBecause: "every thread of the block must reach the new barrier",
          },
        }
      : { noFixBecause: "the statement has to be split first" }),
  };
}
