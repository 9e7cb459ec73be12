import { isAssignedOnce, julia, plainGlobalsIn } from "../../parsers/julia/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";
import { addConst } from "./shared/globals.ts";

const tides = (declaration: string) => ({
  "Project.toml": 'name = "Tides"\nuuid = "3e9a7c10-4b6d-4f52-8a31-9c0d5e7b2f64"\n',
  "src/Tides.jl": `module Tides\n${declaration} = 12.42\nphase(hours) = 2pi * hours / PERIOD\nend\n`,
});

export default defineRule({
  id: "julia/non-const-global",
  language: julia,
  severity: "info",
  optIn: true,
  fixes: "unsafe",
  docs: {
    summary: "A package's global never changes, but is not `const`.",
    why: `Julia cannot infer the type of such a global, nor of anything that a function computes from it. The rule reports the
assignment of each global that a package assigns exactly once, at its top level. Type aliases count.

That seldom matters outside a loop, which \`julia/untyped-global\` covers, so this rule is opt-in. Select it if your
package should be free of dynamic dispatch throughout.`,
    exempt: [
      "Globals with a declared type, or with another assignment, by `global x = ...`, `setglobal!` or `@eval`.",
      "Scripts and tests.",
    ],
    fix: "Adds `const`. It is unsafe, because users of the package may assign the global.",
    bad: tides("PERIOD"),
    good: tides("const PERIOD"),
  },
  triggers: /=/,
  checkFile({ model, report }) {
    for (const write of plainGlobalsIn(model).filter(isAssignedOnce)) {
      report({
        at: write.name,
        message: `${quote(write.name.text)} never changes, but without \`const\` every function that reads it pays for a dynamic dispatch.`,
        advice: "Declare it `const`.",
        ...addConst(write),
      });
    }
  },
});
