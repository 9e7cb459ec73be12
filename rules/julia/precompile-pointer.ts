import {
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
  mayRunWhenPrecompiled,
  nameOf,
  operationOf,
  precompiledInitialiserAround,
  resultsOf,
  runsOnLoad,
  typesOf,
  uncast,
  usesOf,
  writeAt,
} from "../../parsers/julia/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";

const SOURCES = "dlopen dlopen_e dlsym dlsym_e cglobal malloc calloc realloc pointer pointer_from_objref".split(" ");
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
\`Ref(C_NULL)\` and set it in \`__init__\`.

A package's files are those that \`src/\` and \`ext/\` include, beside a \`Project.toml\` with a \`uuid\`.`,
    exempt: `- Globals that \`__init__\`, or a function that it calls, sets again, and a \`Ref\` that a function sets when it finds it null.
- Globals that no function reads.
- Sentinels such as \`Ptr{Cvoid}(-1)\`.
- Scripts, tests, and packages with \`__precompile__(false)\`.`,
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
  triggers: /cfunction|dlopen|dlsym|cglobal|alloc\(|pointer|ccall/,
  worthParsing: (model, { index }) => mayRunWhenPrecompiled(model, index),
  visit: {
    assignment(assignment, { report }) {
      if (functionsAround(assignment).length > 0) return;
      const values = [
        assignment.field("right"),
        ...(assignment.field("left")?.children ?? []).map((name) => writeAt(name)?.value),
      ];
      for (const value of values) {
        const source = addressIn(value);
        const initialiser = value && source ? precompiledInitialiserAround(value) : undefined;
        if (!source || initialiser?.assignment !== assignment || !isReadStale(initialiser.global, value)) continue;
        report({
          at: initialiser.global,
          message: `${quote(initialiser.global.text)} keeps the address that ${quote(source)} gave during precompilation, which is null or dangling once the package is loaded.`,
          advice: "Make it a `Ref(C_NULL)`, and set it in `__init__`.",
        });
      }
    },
  },
});

/** The name of what makes the address that a value is, or holds in a `Ref`. */
function addressIn(value: MaybeNode, isInRef = false): string | undefined {
  return resultsOf(value)
    .flatMap((result) => uncast(result))
    .map((node) => {
      const cell = isInRef ? undefined : callOf(node, ...CELLS);
      if (cell) return addressIn(cell.args[0], true);
      // `dlopen(path) do ... end` gives the value of its block.
      if (node.child("do_clause")) return undefined;
      const foreign = foreignCallOf(node);
      const givesPointer = typesOf(foreign?.returnType).some(({ name }) =>
        ["Ptr", "Cstring", "Cwstring"].includes(name),
      );
      return givesPointer
        ? (foreign?.name ?? "ccall")
        : (macroOf(node, "@cfunction") ?? callOf(node, ...SOURCES))?.name;
    })
    .find(Boolean);
}

function isReadStale(global: JuliaNode, value: MaybeNode): boolean {
  const isCell = callOf(value, ...CELLS) !== undefined;
  // `f!(cell)` can replace the address, while `f!(cell[])` and `f!(address)` only use it.
  const sets = (use: JuliaNode) => isStore(use) || (isCell && callGiven(use) !== undefined && isMutation(use));
  const isRefreshed = (use: JuliaNode) =>
    runsOnLoad(use) || (!writeAt(use) && functionsAround(use)[0]?.body?.find(testsForNull));
  const uses = [...usesOf(global)].filter((use) => functionsAround(use).length > 0);
  return !uses.every(sets) && !uses.filter(sets).some(isRefreshed);
}

function testsForNull(node: JuliaNode): boolean {
  return nameOf(operationOf(node, "==", "!=", "===", "!==")?.right) === "C_NULL";
}
