import {
  addressBehind,
  allocatesArray,
  callGiven,
  callOf,
  foreignCallOf,
  functionsAround,
  isMutation,
  isStore,
  type JuliaNode,
  julia,
  type MaybeNode,
  macroOf,
  mayProgramMention,
  nameOf,
  operationOf,
  packageOf,
  precompiledInitialiserAround,
  runsOnLoad,
  TUPLES,
  topLevelAssignmentsIn,
  usesOf,
  writeAt,
} from "../../parsers/julia/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";

const ADDRESS_WORDS = /cfunction|dlopen|dlsym|cglobal|(?:m|c|re)alloc\b|\bpointer|[cd]call\b/;
const CELLS = ["Ref", "RefValue"];
const PROJECT = 'name = "Scratch"\nuuid = "0b1d3c52-6f0e-4a57-9d55-3f3f1c1f7a10"\n';

export default defineRule({
  id: "julia/precompile-pointer",
  language: julia,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A package's global holds an address from the process that precompiled it.",
    why: `A package's top level runs once, when it is precompiled. An address from \`@cfunction\`, \`dlopen\`, \`dlsym\`, \`cglobal\`,
\`malloc\`, \`pointer\` or a \`ccall\` means nothing in the process that later loads the package: it is null inside a \`Ref\`,
and may be stale in a bare \`const\`. The code works under \`include\` and crashes under \`using\`. Declare the global as
\`Ref(C_NULL)\` and set it in \`__init__\`. The address may also be inside a container, or come from a function of
the package.

A package's files are those that \`src/\` and \`ext/\` include, beside a \`Project.toml\` with a \`uuid\`.`,
    exempt: [
      "Globals that `__init__`, or a function that it calls, sets again, and a `Ref` that a function sets when it finds it null.",
      "Globals that no function reads.",
      "Sentinels such as `Ptr{Cvoid}(-1)`.",
      "Scripts, tests, and packages with `__precompile__(false)`.",
    ],
    fix: "None: every use of the global has to change.",
    bad: {
      "Project.toml": PROJECT,
      "src/Scratch.jl": `module Scratch
const BLOCK = Libc.calloc(64, 1)
first_byte() = unsafe_load(Ptr{UInt8}(BLOCK))
end
`,
    },
    good: {
      "Project.toml": PROJECT,
      "src/Scratch.jl": `module Scratch
const BLOCK = Ref(C_NULL)
__init__() = BLOCK[] = Libc.calloc(64, 1)
first_byte() = unsafe_load(Ptr{UInt8}(BLOCK[]))
end
`,
    },
  },
  // The address can come from a function in another file.
  triggers: /=/,
  worthReading: (model) => packageOf(model) !== undefined && mayProgramMention(model, ADDRESS_WORDS),
  checkFile({ model, report }) {
    for (const assignment of topLevelAssignmentsIn(model, ADDRESS_WORDS)) {
      const left = assignment.field("left");
      const values = left?.is(...TUPLES)
        ? left.children.map((name) => writeAt(name)?.value)
        : [assignment.field("right")];
      for (const value of values.flatMap((each) => each ?? [])) {
        const initialiser = precompiledInitialiserAround(value);
        const source = initialiser?.assignment === assignment ? addressBehind(value) : undefined;
        if (!initialiser || !source || !isReadStale(initialiser.global, value)) continue;
        const maker = foreignCallOf(source)?.name ?? (macroOf(source) ?? callOf(source))?.name ?? "ccall";
        report({
          at: initialiser.global,
          message: `${quote(initialiser.global.text)} keeps the address that ${quote(maker)} gave during precompilation, which is null or dangling once the package is loaded.`,
          advice: "Make it a `Ref(C_NULL)`, and set it in `__init__`.",
          related: source.root === assignment.root ? [] : [{ at: source, label: "address made here" }],
        });
      }
    }
  },
});

function isReadStale(global: JuliaNode, value: MaybeNode): boolean {
  const isContainer =
    value !== undefined &&
    (callOf(value, ...CELLS) !== undefined || /Dict$/.test(callOf(value)?.name ?? "") || allocatesArray(value));
  // `f!(cell)` can replace the address, while `f!(cell[])` and `f!(address)` only use it.
  const sets = (use: JuliaNode) => isStore(use) || (isContainer && callGiven(use) !== undefined && isMutation(use));
  const isRefreshed = (use: JuliaNode) =>
    runsOnLoad(use) || (!writeAt(use) && functionsAround(use)[0]?.body?.find(testsForNull));
  const uses = [...usesOf(global)].filter((use) => functionsAround(use).length > 0);
  return !uses.every(sets) && !uses.filter(sets).some(isRefreshed);
}

function testsForNull(node: JuliaNode): boolean {
  return nameOf(operationOf(node, "==", "!=", "===", "!==")?.right) === "C_NULL";
}
