import {
  type CppModel,
  cpp,
  functionsWhere,
  isSideCodeAt,
  launchOf,
  type MixedIndex,
  wrongBlockSizeAt,
  wrongDivisorOf,
  wrongStrideOf,
} from "../../parsers/cpp/index.ts";
import { defineRule, quote, type RuleContext } from "../../src/core/index.ts";
import { LAUNCH } from "./shared/launches.ts";

const program = (axis: string) => ({
  "clear.cu": `__global__ void clear(float* image, int width, int height)
{
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.${axis} + threadIdx.y;
  if (x < width && y < height) image[y * width + x] = 0.0f;
}

void run(float* image, int width, int height)
{
  clear<<<dim3((width + 31) / 32, (height + 7) / 8), dim3(32, 8)>>>(image, width, height);
}
`,
});

export default defineRule({
  id: "cuda/mismatched-index",
  language: cpp,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A thread's index or stride that is made from the wrong size.",
    why:
      "A thread's place in the grid is its block's number times the size of the block along the thread's own axis, and " +
      "a loop that threads share must step by their number. With another size in that place, as in " +
      "`blockIdx.y * blockDim.x + threadIdx.y`, in `i += blockDim.x` from a place in the grid, or in a grid that is " +
      "counted for larger blocks than it gets, some items are skipped and others are taken twice. Nothing shows while " +
      "the two sizes happen to be equal, or the input fits one block.",
    exempt: [
      "An index with further terms or factors, or in a kernel that tests the thread's own number or steps by the block along that axis.",
      "A loop whose bound is made from `blockIdx`, or whose subscripts add the missing part.",
      "A grid whose kernel strides, or does not test its plain index against the count.",
      "Nothing is reported unless a launch in sight makes the two sizes differ, so transposes with square blocks are left alone.",
    ],
    info: ["A loop that only repeats plain stores.", "In tests, samples, and bundled, retired or unused code."],
    fix: "None: any of the parts may be the wrong one.",
    bad: program("x"),
    good: program("y"),
  },
  triggers: new RegExp(`blockDim|gridDim|${LAUNCH.source}`),
  worthParsing: functionsWhere((code) => LAUNCH.test(code) || /threadIdx|blockIdx/.test(code)),
  visit: {
    binary_expression: (sum, context) => check(wrongBlockSizeAt(sum), context),
    launch_expression(node, context) {
      const launch = launchOf(node);
      check(launch && wrongDivisorOf(launch), context);
    },
    for_statement: (loop, context) => check(wrongStrideOf(loop), context),
  },
});

function check(found: MixedIndex | undefined, { report }: RuleContext<CppModel>): void {
  if (!found) return;
  const { wrong, wanted, launch, isOnlyWasteful } = found;
  report({
    at: wrong,
    severity: isOnlyWasteful || isSideCodeAt(wrong) ? "info" : undefined,
    message: `${quote(wrong.text)} stands where ${quote(wanted)} belongs, so the threads skip some items or take them twice.`,
    advice: `Write ${quote(wanted)}, or mend the other parts to match.`,
    related: [{ at: launch.configuration, label: "the two differ in this launch" }],
  });
}
