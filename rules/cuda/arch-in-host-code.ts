import {
  type Branch,
  branchesBefore,
  COMPARISONS,
  type Condition,
  type CppModel,
  type CppNode,
  conditionOf,
  cpp,
  declarationsNamed,
  executionSpaceOf,
  headOf,
  headOfItem,
  type Item,
  isBundled,
  isOnlyFor,
  isRetired,
  namesMatching,
} from "../../parsers/cpp/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";

export default defineRule({
  id: "cuda/arch-in-host-code",
  language: cpp,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A test of `__CUDA_ARCH__` in a host function.",
    why:
      "`__CUDA_ARCH__` is not defined while host code is compiled, so it counts as 0 there. Built for sm_90, " +
      "`#if __CUDA_ARCH__ >= 800` still takes its `#else` branch, and no compiler warns. Ask the device at run time.",
    exempt: [
      "Device functions and device lambdas.",
      "`constexpr` functions, which device code may call.",
      "A function whose head has a macro that the project does not define.",
      "A file without any execution-space keyword.",
      "Tests that only tell host from device, such as `__CUDA_ARCH__ > 0`, or that let the host in with `!defined(__CUDA_ARCH__) ||`, also beside other conditions.",
      "A branch that holds only an `#error`.",
    ],
    info: [
      "A branch that holds only an `assert(false)` for the passes of older GPUs.",
      "In code that is bundled or never compiled.",
    ],
    fix: "None: the choice has to move to run time or into the kernel.",
    bad: {
      "launch.cu": `__global__ void work() {}

void launch()
{
#if __CUDA_ARCH__ >= 800
  work<<<1, 1024>>>();
#else
  work<<<1, 256>>>();
#endif
}
`,
    },
    good: {
      "launch.cu": `__global__ void work() {}

void launch(int device)
{
  int major = 0;
  cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, device);
  work<<<1, major >= 8 ? 1024 : 256>>>();
}
`,
    },
  },
  triggers: /__CUDA_ARCH__/,
  checkFile({ model, report }) {
    for (const branch of model.outline.branches.all) {
      if (branch.isDead || !branch.test.includes("__CUDA_ARCH__") || !comparesArchitecture(conditionOf(branch)))
        continue;
      if ([...branchesBefore(branch), branch].some((one) => admitsHost(conditionOf(one))) || onlyRefuses(model, branch))
        continue;
      const owner = hostFunctionAround(model, branch);
      if (!owner || !statesExecutionSpaces(model)) continue;
      report({
        at: model.file.at(
          branch.directive.start,
          branch.directive.start + model.file.slice(branch.directive).trimEnd().length,
        ),
        severity: isBundled(model) || isRetired(model) || refusesOldGpu(model, branch) ? "info" : undefined,
        message: `In the host function ${quote(owner.name?.parts.join("::") ?? "")}, \`__CUDA_ARCH__\` counts as 0 whatever the GPU, so this test always goes the same way.`,
        advice: "Ask `cudaDeviceGetAttribute` for the compute capability, or move the test into device code.",
      });
    }
  },
});

function comparesArchitecture(condition: Condition | undefined): boolean {
  if (condition?.kind === "not") return comparesArchitecture(condition.operand);
  if (condition?.kind !== "binary") return false;
  const sides = [condition.left, condition.right];
  if (!COMPARISONS.includes(condition.operator)) return sides.some(comparesArchitecture);
  return sides.some(isArchitecture) && !sides.some((side) => side.kind === "number" && side.value <= 1);
}

/** `__CUDA_ARCH__`, or arithmetic on it such as `__CUDA_ARCH__ / 100`. */
function isArchitecture(value: Condition): boolean {
  return value.kind === "binary" ? isArchitecture(value.left) : value.kind === "name" && value.name === "__CUDA_ARCH__";
}

/** `!defined(__CUDA_ARCH__) || ...` is written for the host, and only hides the code from an older GPU's pass. */
function admitsHost(condition: Condition | undefined): boolean {
  if (condition?.kind === "binary") {
    const sides = [condition.left, condition.right];
    if (condition.operator !== "&&") return condition.operator === "||" && sides.some(admitsHost);
    return sides.some(admitsHost) && sides.every((side) => admitsHost(side) || !comparesArchitecture(side));
  }
  return (
    condition?.kind === "not" && condition.operand.kind === "defined" && condition.operand.name === "__CUDA_ARCH__"
  );
}

/** An `#error` does its work in the pass for the GPU, wherever it stands. */
function onlyRefuses({ file }: CppModel, branch: Branch): boolean {
  return /^\s*#\s*(?:error|warning)\b.*\s*$/.test(file.slice(branch));
}

/** `defined(__CUDA_ARCH__) && ...` around a lone `assert(false)` keeps the other branch from an older GPU's pass. */
function refusesOldGpu({ file }: CppModel, branch: Branch): boolean {
  return (
    /defined\W*__CUDA_ARCH__/.test(branch.test) && /^\s*assert\s*\(\s*(?:false|0)\b[^;]*;\s*$/.test(file.slice(branch))
  );
}

function isHostOnly(model: CppModel, item: Item): boolean {
  const { space, words } = headOfItem(model, item);
  return space === "host" && !words.has("constexpr") && !words.has("consteval");
}

/** In `run(DEVICE_LAMBDA(int i) { ... })`, one macro stands for the captures too. */
function isMacroLambda(node: CppNode): boolean {
  return node.is("lambda_expression") && node.file.text.charAt(node.start) !== "[";
}

function hostFunctionAround(model: CppModel, { directive }: Branch): Item | undefined {
  const item = model.outline.itemAround(directive.start);
  const body = item?.kind === "function" ? item.body : undefined;
  if (!item || !body || directive.start < body.start || isOnlyFor(model, body.start, "device")) return undefined;
  // The head may differ between branches.
  if (!model.outline.itemsAt(body.start).every((version) => isHostOnly(model, version))) return undefined;
  const { root, errors } = model.regionOf(item).tree;
  const node = root.nodeAt(directive.start);
  if (errors.length > 0 || node.ancestors().some(isMacroLambda) || executionSpaceOf(model, node) !== "host")
    return undefined;
  if (node.ancestors().some((outer) => outer.is("lambda_expression") && headOf(model, outer).words.has("constexpr")))
    return undefined;
  // A definition takes its execution space from an earlier declaration too.
  const prototypes = declarationsNamed(model, item.name?.parts.at(-1) || "operator").filter(
    (found) => found.item.kind === "other",
  );
  return prototypes.every((found) => !found.item.name?.isFunction || isHostOnly(found.model, found.item))
    ? item
    : undefined;
}

/** A file that never does may be compiled with every function taken for device code. */
function statesExecutionSpaces(model: CppModel): boolean {
  if (namesMatching(model, /\b__(?:device|global|host)__\b/g).length > 0) return true;
  return model.outline.allItems().some((item) => /device|global/.test(headOfItem(model, item).space));
}
