import { boxesIn, hotUsesOf, isRacedOn, julia, mayHoldClosure } from "../../parsers/julia/index.ts";
import { defineRule } from "../../src/core/index.ts";
import { adviceFor, whyBoxed } from "./shared/boxes.ts";

export default defineRule({
  id: "julia/boxed-variable",
  language: julia,
  severity: "info",
  optIn: true,
  fixes: "none",
  docs: {
    summary: `A closure captures a variable that is assigned again, so Julia boxes it.`,
    why: `Julia keeps a variable that a closure captures in a \`Core.Box\`, unless it is assigned once, before the closure. The
type of a box's contents is not inferred, so every use is a dynamic dispatch and most allocate. That holds in the
enclosing function too. Closures are \`->\`, \`do\`, inner functions, generators and comprehensions, and the bodies of
\`@threads\`, \`@spawn\` and \`@async\`.

Most boxes cost nothing that matters, so the rule is opt-in. Select it if your project removes them all.`,
    exempt: [
      "A variable with a declared type, and a closure inside `let x = x`.",
      "A parameter that is assigned once before the closure, as in `s = abs(s)`.",
      "Variables that `julia/boxed-in-hot-loop` or `julia/threads-shared-variable` reports.",
      "Code inside a macro that extlint does not know. Lowering boxes a few more variables than the rule reports.",
    ],
    fix: `None. Write \`x = if ... end\`, use a new name, or add \`local\` or \`let\`.`,
    bad: {
      "above.jl": `function above(values, limit)
    if limit < 0
        limit = maximum(values) / 2
    end
    filter(v -> v > limit, values)
end
`,
    },
    good: {
      "above.jl": `function above(values, limit)
    bound = limit < 0 ? maximum(values) / 2 : limit
    filter(v -> v > bound, values)
end
`,
    },
  },
  triggers: /=/,
  checkFile({ model, report }) {
    for (const box of model
      .regions()
      .filter(mayHoldClosure)
      .flatMap(({ tree }) => boxesIn(tree.root))) {
      if (hotUsesOf(box).length > 0 || isRacedOn(box.local)) continue;
      report({
        at: box.capture,
        message: `${whyBoxed(box)}, so Julia boxes it and cannot infer its type.`,
        advice: adviceFor(box),
        related: box.cause.name === box.capture ? [] : [{ at: box.cause.name, label: "assigned here" }],
      });
    }
  },
});
