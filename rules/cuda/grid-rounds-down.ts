import {
  type CppNode,
  cpp,
  fullExpressionOf,
  functionsWhere,
  isSideCodeAt,
  shortGridsOf,
} from "../../parsers/cpp/index.ts";
import { defineRule, type Fix, groupBy, quote, surround } from "../../src/core/index.ts";
import { LAUNCH } from "./shared/launches.ts";

const launcher = (grid: string) => ({
  "scale.cu": `__global__ void scale(float* v, int n)
{
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) v[i] *= 2.0f;
}

void run(float* v, int n) { scale<<<${grid}, 256>>>(v, n); }
`,
});

const DIVIDED_SUM = /\([^()]*\+[^()]*\)\s*\//g;

export default defineRule({
  id: "cuda/grid-rounds-down",
  language: cpp,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "A grid that is a plain quotient, so that the last items get no thread.",
    why:
      "`n / block` drops the remainder, and the last `n % block` items are silently left as they were. The rule " +
      "reports this only where the code shows that `n` need not be a multiple: the kernel tests its index against " +
      "`n`, or the quotient is wrapped in `max(..., 1)` or in a `ceil`, which comes too late for a division of integers.",
    exempt: [
      "A kernel that uses `gridDim`, or that the project does not define.",
      "A count that is constant, comes from a call, has something added to it or has the block size as a factor.",
      "A quotient that is increased later.",
      "A function that takes a remainder of the count, as in an assertion or a launch for the rest.",
    ],
    info: ["In tests, samples, benchmarks, and bundled, retired or unused code, whose sizes are mostly fixed."],
    fix:
      "Rounds the quotient up. It is unsafe, because more threads then run. There is none if the kernel does not " +
      "test its index, since the extra threads would run past the end.",
    bad: launcher("n / 256"),
    good: launcher("(n + 255) / 256"),
  },
  triggers: LAUNCH,
  worthParsing: functionsWhere((code) => code.replace(DIVIDED_SUM, "").includes("/")),
  visit: {
    function_definition(owner, { report }) {
      const grids = owner.findAll("launch_expression").flatMap(shortGridsOf);
      for (const [division, users] of groupBy(grids, (grid) => grid.division)) {
        const [{ count, boundsTest }] = users;
        report({
          at: division,
          anchor: fullExpressionOf(division).start,
          severity: isSideCodeAt(division) ? "info" : undefined,
          message: `${quote(division.text)} rounds down, so the last items get no thread unless ${quote(count.text)} is a multiple of the block size.`,
          advice: "Round the number of blocks up, and test the index in the kernel.",
          related: boundsTest && [{ at: boundsTest, label: "the kernel expects any count" }],
          ...(users.every((user) => user.boundsTest)
            ? { fix: roundUp(division) }
            : { noFixBecause: "the kernel is not known to test its index" }),
        });
      }
    },
  },
});

function roundUp(division: CppNode): Fix {
  const [count = division, divisor = division] = division.children;
  return {
    title: "Round up",
    edits: surround(count, "(", ` + ${division.file.slice(divisor)} - 1)`),
    unsafeBecause: "more threads then run",
  };
}
