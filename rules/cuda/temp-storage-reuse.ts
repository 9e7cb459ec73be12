import { maySynchronize } from "../../parsers/cpp/body/calls.ts";
import { COLLECTIVE_METHOD, type Collective, collectiveOf } from "../../parsers/cpp/body/collectives.ts";
import {
  areExclusive,
  commonAncestor,
  isConditionalIn,
  loopsAround,
  statementRunning,
} from "../../parsers/cpp/body/order.ts";
import { codeOf, someItemAt } from "../../parsers/cpp/body/sketch.ts";
import { callOf, walkOwnCode } from "../../parsers/cpp/body/syntax.ts";
import type { CppModel } from "../../parsers/cpp/model.ts";
import type { Item } from "../../parsers/cpp/outline/items.ts";
import type { SyntaxNode } from "../../parsers/syntax/node.ts";
import { oncePer } from "../../src/collections.ts";
import type { Report } from "../../src/rule.ts";
import { quote } from "../../src/wording.ts";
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

const COLLECTIVE_CALL = new RegExp(`\\.\\s*(?:template\\s+)?(?:${COLLECTIVE_METHOD.source})\\s*[(<]`);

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
      "Uses in branches that may exclude each other; other storage; any call between them that is not known to be " +
      "free of barriers; `BlockLoad` and `BlockStore` unless they transpose, and atomic histograms, which leave their " +
      "storage alone. Uses in different functions are not connected.",
    fix:
      "Inserts `__syncthreads()` before the second use. It is unsafe, because every thread of the block must get " +
      "there. There is none if both uses are in one statement.",
    bad: kernel(""),
    good: kernel("\n  __syncthreads();"),
  },
  triggers: COLLECTIVE_CALL,
  worthParsing: (model, { index }) => someItemAt(model, index, mayReuse),
  check: {
    compound_statement(body, model) {
      // Each function is read once, and so is a macro that is no function.
      if (!body.parent?.is("function_definition", "lambda_expression") && body.closest("compound_statement")) return;
      const steps = stepsOf(model, body);
      return steps.flatMap(({ use }, index) => {
        const earlier = use && (useBefore(steps, index, use) ?? useInLastRound(steps, index, use));
        return use && earlier ? describe(model, earlier, use) : [];
      });
    },
  },
});

/** Whether some collective is not followed straight away by a barrier, and something could then use its storage. */
const mayReuse = oncePer((item: Item): boolean => {
  const [before = "", ...stretches] = codeOf(item).split(COLLECTIVE_CALL);
  if (stretches.length < 2 && !/\b(?:for|while|do)\b/.test(before)) return false;
  return stretches.some((stretch) => {
    const barrier = stretch.indexOf("__syncthreads");
    const between = stretch.slice(0, barrier).replace(/\{[^{}]*\}/g, "");
    return barrier < 0 || /[{}]|\b(?:else|case|default)\b/.test(between);
  });
});

/** A collective, or something else that may hold a barrier. */
interface Step {
  readonly node: SyntaxNode;
  readonly use: Collective | undefined;
}

/** In the order in which they finish. */
function stepsOf(model: CppModel, body: SyntaxNode): Step[] {
  const nodes: Step[] = [];
  walkOwnCode(body, (node) => nodes.push({ node, use: collectiveOf(model, node) }));
  const uses = nodes.filter(({ use }) => use);
  if (uses.length === 0) return [];
  // `Reduce(storage)` only makes the object.
  const constructions = new Set(uses.flatMap(({ node, use }) => [callOf(node)?.receiver, use?.storage.parent?.parent]));
  return nodes
    .filter(({ node, use }) => use || (!constructions.has(node) && maySynchronize(model, node)))
    .sort((a, b) => a.node.end - b.node.end);
}

function useBefore(steps: readonly Step[], index: number, use: Collective): Collective | undefined {
  const earlier = steps.findLast(({ node }, at) => at < index && !areExclusive(node, use.call))?.use;
  if (earlier?.memory !== use.memory || (use.varies && !isNextStatement(earlier.call, use.call))) return undefined;
  const common = commonAncestor(earlier.call, use.call);
  // Two conditions may exclude each other in a way that does not show.
  return isConditionalIn(earlier.call, common) && isConditionalIn(use.call, common) ? undefined : earlier;
}

function isNextStatement(earlier: SyntaxNode, later: SyntaxNode): boolean {
  const next = statementRunning(earlier)?.next;
  return next !== undefined && next === statementRunning(later);
}

function useInLastRound(steps: readonly Step[], index: number, use: Collective): Collective | undefined {
  const [loop] = loopsAround(use.call);
  if (!loop || use.varies || isConditionalIn(use.call, loop)) return undefined;
  const round = steps.filter(({ node }) => loop.contains(node));
  const last = round.at(-1)?.use;
  return round[0] === steps[index] && last?.memory === use.memory ? last : undefined;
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
