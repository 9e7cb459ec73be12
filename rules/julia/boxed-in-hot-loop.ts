import {
  type Box,
  boxesIn,
  closuresAround,
  hotUsesOf,
  isAssignedBefore,
  isOffHotPath,
  isOutweighed,
  isRacedOn,
  type JuliaNode,
  julia,
  type MaybeNode,
  macroGiven,
  parallelBodiesAround,
  regionsWithFastLoops,
  within,
  writeAt,
} from "../../parsers/julia/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";
import { adviceFor, whyBoxed } from "./shared/boxes.ts";
import { enclose, type FixOffer, whyRewriteIsUnsafe } from "./shared/fixes.ts";
import { SIDE_CODE_NOTE, severityAt } from "./shared/side-code.ts";

export default defineRule({
  id: "julia/boxed-in-hot-loop",
  language: julia,
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: `A loop that is marked as fast computes with a boxed variable.`,
    why: `Julia keeps a variable that a closure captures in a \`Core.Box\`, unless it is assigned once, before the closure. The
type of a box's contents is not inferred, so every use is a dynamic dispatch and most allocate. That holds in the
enclosing function too. In a numeric loop it costs a factor of 40 to 90, and nothing says so. The body of
\`@threads\` is a closure as well.

The rule reports a boxed variable that bounds an inner loop, or that an innermost loop indexes, uses as an index or
computes with, under \`@threads\`, a thread macro, \`@inbounds\`, \`@simd\` or \`@fastmath\`. The finding is \`info\` if other
work in each such loop is likely to cost more than the box: a call whose cost is not known, work on slices, new arrays
or strings, or, in a threaded loop, a function of the package with loops of its own. So it is where the loop grows
or shrinks a list and does no arithmetic with the variable, and in a function whose name starts with the word \`load\`,
\`save\`, \`import\`, \`export\`, \`show\`, \`print\` or \`plot\`.

${SIDE_CODE_NOTE}`,
    exempt: [
      "What `julia/boxed-variable` exempts, and variables that `julia/threads-shared-variable` reports.",
      "A variable that the loop only passes to calls, or uses in its own header, a further closure or a message.",
      "A statement that calls a function of the package, whose cost is likely to dominate.",
    ],
    fix: `Puts \`let x = x\` round a \`@threads\` loop. It is safe, and offered if no closure assigns \`x\`, no further closure in the loop mentions it, and it is assigned on every path to the loop.`,
    bad: {
      "scale.jl": `function scale!(xs, gain)
    if gain < 0
        gain = -gain
    end
    Threads.@threads for i in eachindex(xs)
        xs[i] *= gain
    end
end
`,
    },
    good: {
      "scale.jl": `function scale!(xs, gain)
    factor = abs(gain)
    Threads.@threads for i in eachindex(xs)
        xs[i] *= factor
    end
end
`,
    },
  },
  triggers: /\b(?:for|while)\b/,
  checkFile({ model, report }) {
    const boxes = regionsWithFastLoops(model).flatMap(({ tree }) => boxesIn(tree.root));
    const hot = boxes.flatMap((box) => {
      const [use] = hotUsesOf(box);
      return use && !isRacedOn(box.local) ? { box, use } : [];
    });
    for (const { box, use } of hot) {
      const related = [
        { at: box.capture, label: "captured here" },
        { at: box.cause.name, label: "assigned here" },
      ];
      report({
        at: use,
        severity: hotUsesOf(box).every((each) => isOutweighed(each) || isOffHotPath(each)) ? "info" : severityAt(use),
        message: `${whyBoxed(box)}, so Julia boxes it, and this loop pays for a dynamic dispatch in every round.`,
        advice: adviceFor(box),
        related: related.filter(({ at }) => at !== use),
        ...rebind(box, use, hot),
      });
    }
  },
});

/** The boxes of one loop share one `let`. */
function rebind(box: Box, use: JuliaNode, all: readonly { box: Box; use: JuliaNode }[]): FixOffer {
  const macro = threadedLoopAround(use);
  if (!macro) return { noFixBecause: "the loop is not the body of `@threads`" };
  const obstacle = whyNotRebindable(box, macro);
  if (obstacle) return { noFixBecause: obstacle };
  const together = all.filter(
    (other) =>
      macro.contains(other.use) && threadedLoopAround(other.use) === macro && !whyNotRebindable(other.box, macro),
  );
  const bindings = `let ${together.map(({ use: { text } }) => `${text} = ${text}`).join(", ")}`;
  return {
    fix: {
      title: `Put ${quote(bindings)} round the loop`,
      edits: enclose(macro, macro, [bindings], ["end"]),
      unsafeBecause: whyRewriteIsUnsafe(macro),
    },
  };
}

function threadedLoopAround(use: JuliaNode): MaybeNode {
  const [parallel] = parallelBodiesAround(use);
  let statement = parallel?.kind === "threads" ? parallel.macro.node : undefined;
  while (statement && macroGiven(statement, "@inbounds", "@fastmath", "@views"))
    statement = macroGiven(statement)?.node;
  return statement;
}

function whyNotRebindable({ local }: Box, macro: JuliaNode): string | undefined {
  if (macro.contains(local.scope)) return "the variable belongs to the loop";
  if (local.writes.some(({ name }) => macro.contains(name) || closuresAround(name, local).length > 0))
    return "a closure assigns the variable";
  const isInFurtherClosure = (read: JuliaNode) =>
    closuresAround(read, local).filter((closure) => macro.contains(closure)).length > 1;
  if (within(local.reads, macro).some(isInFurtherClosure)) return "a further closure mentions the variable";
  const header = macro.find((node) => node.is("for_binding"))?.field("right");
  if (!macro.parent?.is("block") || header?.find((node) => writeAt(node)))
    return "`let` would change the scope of what is around the loop";
  return header && isAssignedBefore(local, header) ? undefined : "the variable may be unassigned before the loop";
}
