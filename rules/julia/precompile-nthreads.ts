import {
  callGiven,
  callOf,
  isMutation,
  isStore,
  type JuliaNode,
  julia,
  mayProgramMention,
  packageOf,
  precompiledConditionsIn,
  precompiledInitialiserAround,
  runsOnLoad,
  threadCountBehind,
  topLevelAssignmentsIn,
  usesOf,
} from "../../parsers/julia/index.ts";
import { defineRule, quote, withParentheses } from "../../src/core/index.ts";

const THREAD_COUNTS = /nthreads|maxthreadid/;
const PROJECT = 'name = "Pools"\nuuid = "5a0c7a3e-2a53-4f0b-8f5e-6d1f0f1b9c21"\n';

export default defineRule({
  id: "julia/precompile-nthreads",
  language: julia,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A package reads the number of threads while it is precompiled, and keeps the answer.",
    why: `A package's top level runs once, in the single-threaded process that precompiles it. \`nthreads()\` and \`maxthreadid()\`
are frozen there at 1, however Julia is started later: work is not split, and buffers for each thread are too short.
Call them where the value is needed, or set the global in \`__init__\`.

A test of the count is frozen too if it stands under \`@static\`, or in the body of a macro that the package uses. The
branch for several threads is then never compiled.

A package's files are those that \`src/\` and \`ext/\` include, beside a \`Project.toml\` with a \`uuid\`.`,
    exempt: [
      "Calls inside a lambda or a field's default, or in a function whose result no global keeps.",
      "Globals that `__init__`, or a function that it calls, resizes or sets again.",
      "Scripts, tests, and packages with `__precompile__(false)`.",
    ],
    fix: "None: the value has to be computed at another time.",
    bad: {
      "Project.toml": PROJECT,
      "src/Pools.jl": "module Pools\nconst WORKERS = Threads.nthreads()\nchunk_length(n) = cld(n, WORKERS)\nend\n",
    },
    good: {
      "Project.toml": PROJECT,
      "src/Pools.jl": "module Pools\nchunk_length(n) = cld(n, Threads.nthreads())\nend\n",
    },
  },
  // The count can come from a function in another file.
  triggers: /=|nthreads|maxthreadid/,
  worthReading: (model) => packageOf(model) !== undefined && mayProgramMention(model, THREAD_COUNTS),
  checkFile({ model, report }) {
    for (const condition of precompiledConditionsIn(model, THREAD_COUNTS)) {
      const count = condition.find((part) => callOf(part, "nthreads", "maxthreadid"));
      if (!count) continue;
      report({
        at: count,
        message: `This test runs during precompilation, so ${quote(count.text)} picks the same branch whatever \`--threads\` says later.`,
        advice: "Test the count when the code runs: outside `@static`, or inside the code that the macro returns.",
      });
    }
    for (const call of new Set(
      topLevelAssignmentsIn(model, THREAD_COUNTS).flatMap((node) => node.findAll("call_expression")),
    )) {
      const initialiser = precompiledInitialiserAround(call);
      const count = initialiser && threadCountBehind(call);
      if (!initialiser || !count) continue;
      if ([...usesOf(initialiser.global)].some((use) => canChangeLength(use) && runsOnLoad(use))) continue;
      const name = callOf(count)?.name;
      report({
        at: call,
        anchor: initialiser.assignment.start,
        message: `${quote(initialiser.global.text)} is computed during precompilation, so \`${name}()\` is frozen at that process's value whatever \`--threads\` says later.`,
        advice: `Call \`${name}()\` where the value is needed, or set the global in \`__init__\`.`,
        related: count === call ? [] : [{ at: count, label: "threads counted here" }],
      });
    }
  },
});

/** Filling the slots that there are, by `x[i] = v` or `fill!`, does not. */
function canChangeLength(use: JuliaNode): boolean {
  const { parent } = withParentheses(use);
  const isElement = parent?.is("index_expression") && parent.children.length > 1;
  return (isStore(use) || isMutation(use)) && !isElement && !callGiven(use, "fill!");
}
