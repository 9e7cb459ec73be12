import {
  callOf,
  functionsAround,
  growsOnDemand,
  isHeldAcrossCall,
  isOnPolyesterThreads,
  isUnderLock,
  type JuliaNode,
  julia,
  macrosAround,
  migratingCallTo,
  migratingTaskAround,
  parallelBodiesAround,
  parallelBodyOf,
  type ShortSize,
  type Slot,
  shortSizesOf,
  threadSlotsIn,
} from "../../parsers/julia/index.ts";
import { defineRule, quote, type Report, replace } from "../../src/core/index.ts";
import type { FixOffer } from "./shared/fixes.ts";
import { SIDE_CODE_NOTE, severityAt } from "./shared/side-code.ts";

const PER_TASK = "Split the work into chunks, and give each task its own buffer.";

/** One change to the allocation mends them all, so more would only bury other findings. */
const ERRORS_PER_CAUSE = 5;

export default defineRule({
  id: "julia/threadid-buffer",
  language: julia,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A buffer is indexed by `threadid()` although the id can exceed its size, or change.",
    why: `\`nthreads()\` counts only the default pool, while thread ids also number the interactive pool, which comes first and
since Julia 1.12 has a thread by default. A buffer of \`nthreads()\` slots is then too short: a \`BoundsError\`, or under
\`@inbounds\` a stray write. The buffer is followed through variables, fields, arguments and results across the package,
and so is the id.

Inside \`@spawn\`, or \`@threads\` without \`:static\`, a slot is unsafe at any size once the task holds it across a call. If
the call yields, another task on the same thread gets the same slot. The same holds under \`@floop\` and \`@tasks\`, and in
the functions of the package that such a loop calls directly.

Give each task its own buffer. With \`@threads :static\` it is enough to allocate \`maxthreadid()\` slots.

Of the slots in one file that are too short because of one allocation, all but the first ${ERRORS_PER_CAUSE} are \`info\`.
${SIDE_CODE_NOTE}`,
    exempt: [
      "Ids that are only stored or printed, or that are reduced, as by `mod1`.",
      "Buffers that the function grows when the id exceeds their length.",
      "Slots in a loop under Polyester's `@batch`, which pins its tasks to the first `nthreads()` threads, unless a task or another threaded loop surrounds it.",
      "In a buffer that is large enough: statements that call only operators, slots that are atomic or used under a lock, and loops under a thread macro of the project's own.",
    ],
    fix: `Allocates \`Threads.maxthreadid()\` slots, if the loop is \`@threads :static\` and the same function calls \`nthreads()\`. It is unsafe: other code may rely on the buffer's length, and it needs Julia 1.9.`,
    bad: {
      "total.jl": `function total(xs)
    partial = zeros(Threads.nthreads())
    Threads.@threads :static for x in xs
        partial[Threads.threadid()] += x
    end
    sum(partial)
end
`,
    },
    good: {
      "total.jl": `function total(xs)
    chunks = Iterators.partition(xs, cld(length(xs), Threads.nthreads()))
    sum(fetch, [Threads.@spawn(sum(chunk)) for chunk in chunks])
end
`,
    },
  },
  // The id can come from another file.
  triggers: /\[|view|selectdim|getindex/,
  checkFile({ model, report }) {
    const reported = new Map<JuliaNode, number>();
    for (const slot of threadSlotsIn(model).toSorted((a, b) => a.node.start - b.node.start)) {
      const sizes = growsOnDemand(slot) || isOnPolyesterThreads(slot.node) ? [] : shortSizesOf(slot);
      const cause = sizes[0]?.size;
      if (cause) {
        const earlier = reported.get(cause) ?? 0;
        reported.set(cause, earlier + 1);
        report({
          ...describeTooShort(slot, sizes),
          severity: earlier < ERRORS_PER_CAUSE ? severityAt(slot.node) : "info",
        });
      } else if (isSharedWithOtherTasks(slot)) report({ ...describeShared(slot), severity: severityAt(slot.node) });
    }
  },
});

function isSharedWithOtherTasks(slot: Slot): boolean {
  const task = migratingTaskAround(slot.node);
  const body = task && (parallelBodyOf(task.node)?.body ?? task.node);
  if (!isHeldAcrossCall(slot) || macrosAround(slot.node, "@atomic").length > 0) return false;
  return body ? !isUnderLock(slot.node, body) : migratingCallTo(slot.node) !== undefined;
}

function describeShared({ node, buffer }: Slot): Report {
  const call = migratingCallTo(node);
  return {
    at: node,
    related: call ? [{ at: call, label: "reached from this task" }] : [],
    message: `If this task yields while it holds its slot of ${quote(buffer.text)}, another task on the thread uses the same slot.`,
    advice: PER_TASK,
    noFixBecause: "the tasks need buffers of their own",
  };
}

function describeTooShort({ node, buffer }: Slot, sizes: readonly ShortSize[]): Report {
  const isStatic = parallelBodiesAround(node)[0]?.isStatic;
  return {
    at: node,
    message: `${quote(buffer.text)} has \`nthreads()\` slots, but \`threadid()\` exceeds that when there is an interactive thread, as there is by default since Julia 1.12.`,
    advice: isStatic ? "Allocate `Threads.maxthreadid()` slots." : PER_TASK,
    related: sizes.slice(0, 3).map(({ size }) => ({ at: size, label: "sized here" })),
    ...(isStatic
      ? enlarge(node, sizes)
      : { noFixBecause: "without `@threads :static` a task can also change threads" }),
  };
}

function enlarge(slot: JuliaNode, sizes: readonly ShortSize[]): FixOffer {
  const home = functionsAround(slot).at(-1)?.node ?? slot.root;
  const isHere = (node: JuliaNode) => node.model === home.model && home.contains(node);
  if (!sizes.every(({ size, count }) => isHere(size) && isHere(count) && !callOf(count, "resize_nthreads!"))) {
    return { noFixBecause: "the buffer is sized in another function" };
  }
  // Unlike `nthreads`, `maxthreadid` is not exported.
  const edits = sizes.map(({ size }) =>
    replace(size, `${callOf(size)?.callee.field("value")?.text ?? "Threads"}.maxthreadid()`),
  );
  return {
    fix: {
      title: "Allocate `maxthreadid()` slots",
      edits,
      unsafeBecause: "other code may rely on the buffer's length",
    },
  };
}
