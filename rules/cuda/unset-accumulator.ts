import {
  type CppNode,
  cpp,
  type Declared,
  declaredBy,
  firstUpdateOfUnset,
  functionsWhere,
  hasSpecifier,
  isCudaCode,
  isSideCodeAt,
  mayUpdateUnset,
  operatorOf,
} from "../../parsers/cpp/index.ts";
import { defineRule, insertAfter, quote, type Report } from "../../src/core/index.ts";

const kernel = (initializer: string) => ({
  "pull.cu": `__global__ void pull(const float2* forces, float2* out, int n)
{
  float2 total${initializer};
  for (int i = 0; i < n; ++i) {
    total.x += forces[i].x;
    total.y += forces[i].y;
  }
  out[threadIdx.x] = total;
}
`,
});

export default defineRule({
  id: "cuda/unset-accumulator",
  language: cpp,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A sum or a counter that starts from whatever its register or memory held.",
    why:
      "A local with no initializer holds garbage, and so does `__shared__` memory. A fresh register is often zero, so " +
      "the code passes its tests until the compiler or the GPU changes. nvcc warns of a plain number at best, and not of " +
      "an array, a vector such as `float2` or an atomic on shared memory.",
    exempt: [
      "A variable whose first use is anything but `+=`, `-=`, `*=`, `|=`, `++`, `--` or an atomic.",
      "A variable that its loop also uses in another way.",
      "Classes and template parameters, which may have a constructor.",
      "A variable that a macro or another `#if` branch names first.",
      "A function with a `goto`.",
    ],
    info: ["In tests, samples, and bundled, retired or unused code."],
    fix: "Unsafe: starts the variable at zero, which may not be the value that was meant. There is none for a product or for shared memory.",
    bad: kernel(""),
    good: kernel(" = {}"),
  },
  triggers: /[-+*|]=|\+\+|--|atomic/,
  worthReading: isCudaCode,
  worthParsing: functionsWhere(mayUpdateUnset),
  visit: {
    declaration(node, { report }) {
      for (const variable of node.parent?.is("compound_statement") ? declaredBy(node) : []) {
        const update = firstUpdateOfUnset(variable);
        if (!update) continue;
        report({
          at: update,
          severity: isSideCodeAt(update) ? "info" : undefined,
          message: `${quote(variable.name)} has no value yet, so this builds on garbage.`,
          advice: "Give it a starting value first.",
          related: [{ at: variable.nameNode, label: "declared without a value" }],
          ...fixFor(variable, update),
        });
      }
    },
  },
});

function fixFor(variable: Declared, update: CppNode): Pick<Report, "fix" | "noFixBecause"> {
  if (hasSpecifier(variable, "__shared__")) return { noFixBecause: "shared memory must be cleared before a barrier" };
  const declarator = variable.declaration.fields("declarator").find((one) => one.contains(variable.nameNode));
  if (!declarator || update.is("call_expression") || operatorOf(update) === "*=")
    return { noFixBecause: "only the author knows the starting value" };
  const unsafeBecause = "zero may not be the value that was meant";
  return { fix: { title: "Start it at zero", edits: [insertAfter(declarator, " = {}")], unsafeBecause } };
}
