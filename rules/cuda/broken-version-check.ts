import {
  atLeast,
  type Condition,
  type ConditionInFile,
  type CppModel,
  CUDA_COMPILER,
  canBeFalse,
  canBeTrue,
  conditionsNaming,
  cpp,
  type Fact,
  isSideCode,
  MIRRORED,
  mayCompileWith,
  TRUE,
  valueWith,
} from "../../parsers/cpp/index.ts";
import { defineRule, replace } from "../../src/core/index.ts";

const MINOR = /_MINOR(?<=(?:CUDA|CCCL|CUB_|THRUST|NVCC|NVRTC)\w*MINOR)/g;

export default defineRule({
  id: "cuda/broken-version-check",
  language: cpp,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "Version tests that compare the major and the minor number separately.",
    why: `\`MAJOR >= 12 && MINOR >= 4\` reads as "12.4 or later", but it is false on 13.0. The newest toolkit then takes the
fallback meant for old ones, without a warning. \`MAJOR < 12 || MINOR < 4\` has the same fault.`,
    exempt: [
      "Tests of one major version (`MAJOR == 12`), and those where another operand or an earlier branch has already dealt with every higher one.",
      "Only macros of CUDA and CCCL are checked.",
    ],
    info: ["In tests, samples, and code that is bundled or never compiled."],
    fix: "Compares the minor number only within the given major version. It is unsafe because newer toolkits then compile the other branch.",
    bad: {
      "feature.cuh": "#if __CUDACC_VER_MAJOR__ >= 12 && __CUDACC_VER_MINOR__ >= 4\n#define HAS_FAST_PATH\n#endif\n",
    },
    good: {
      "feature.cuh": `#if __CUDACC_VER_MAJOR__ > 12 || (__CUDACC_VER_MAJOR__ == 12 && __CUDACC_VER_MINOR__ >= 4)
#define HAS_FAST_PATH
#endif
`,
    },
  },
  triggers: MINOR,
  checkFile({ model, report }) {
    for (const found of conditionsNaming(model, MINOR)) {
      for (const { major, minor, path } of separateTests(found)) {
        if (isHigherMajorHandled(model, found, major, path)) continue;
        const place = ({ start, end }: Condition) => model.file.at(found.offset + start, found.offset + end);
        const [first, last] = [major.node, minor.node].sort((a, b) => a.start - b.start) as [Condition, Condition];
        const isNumeric = /^\d+$/.test(major.bound) && /^\d+$/.test(minor.bound);
        const version = isNumeric ? `${major.bound}.${minor.bound}` : "the version asked for";
        const later = isNumeric ? `${Number(major.bound) + 1}.0` : "the next major release";
        const test = model.file.slice(place(minor.node));
        report({
          at: model.file.at(place(first).start, place(last).end),
          anchor: found.anchor,
          severity: isSideCode(model) ? "info" : undefined,
          message: `This test takes ${later} for older than ${version}, so newer toolkits get the wrong branch.`,
          advice: "Compare the minor numbers only when the major ones are equal.",
          fix: {
            title: "Compare the versions in order",
            edits: [
              replace(
                place(minor.node),
                major.isLowerBound
                  ? `(${major.name} > ${major.bound} || ${test})`
                  : `(${major.name} == ${major.bound} && ${test})`,
              ),
            ],
            unsafeBecause: "newer toolkits then take the other branch",
          },
        });
      }
    }
  },
});

/** `name >= bound`, or its negation `name < bound`. */
interface Bound {
  readonly node: Condition;
  readonly name: string;
  readonly bound: string;
  readonly isLowerBound: boolean;
}

function boundOf(node: Condition, text: string): Bound | undefined {
  if (node.kind !== "binary" || !MIRRORED[node.operator]) return undefined;
  const isMirrored = !(node.left.kind === "name" && /_M(?:AJ|IN)OR/.test(node.left.name));
  const [subject, limit] = isMirrored ? [node.right, node.left] : [node.left, node.right];
  if (subject.kind !== "name") return undefined;
  const operator = isMirrored ? MIRRORED[node.operator] : node.operator;
  const isStrict = operator === ">" || operator === "<=";
  if (limit.kind !== "number" && isStrict) return undefined;
  // `MAJOR <= 12 || MINOR < 4` and `MAJOR > 12 && MINOR >= 4` are tests for 13.4.
  const bound = limit.kind === "number" ? String(limit.value + Number(isStrict)) : text.slice(limit.start, limit.end);
  return { node, name: subject.name, bound, isLowerBound: operator === ">" || operator === ">=" };
}

/** Each pair of tests in one chain of `&&` or `||`, with the nodes from the root down to that chain. */
function separateTests({ condition, text }: ConditionInFile) {
  const pairs: { major: Bound; minor: Bound; path: Condition[] }[] = [];
  const visit = (node: Condition, path: Condition[]) => {
    if (node.kind === "not") visit(node.operand, [...path, node]);
    if (node.kind !== "binary" || (node.operator !== "&&" && node.operator !== "||")) return;
    const operands = operandsOf(node, node.operator);
    const bounds = operands
      .flatMap((operand) => boundOf(operand, text) ?? [])
      .filter(({ isLowerBound }) => isLowerBound === (node.operator === "&&"));
    for (const minor of bounds.filter(({ name, bound }) => name.search(MINOR) >= 0 && bound !== "0")) {
      const major = bounds.find(({ name }) => name === minor.name.replace("_MINOR", "_MAJOR"));
      if (major) pairs.push({ major, minor, path: [...path, node] });
    }
    for (const operand of operands) visit(operand, [...path, node]);
  };
  visit(condition, []);
  return pairs;
}

function operandsOf(node: Condition, operator: string): Condition[] {
  const isLink = node.kind === "binary" && node.operator === operator;
  return isLink ? [...operandsOf(node.left, operator), ...operandsOf(node.right, operator)] : [node];
}

/** Whether, for every higher major version, something else decides the result. */
function isHigherMajorHandled(
  model: CppModel,
  found: ConditionInFile,
  major: Bound,
  path: readonly Condition[],
): boolean {
  if (!/^\d+$/.test(major.bound))
    return found.text.split(major.name).length > 2 + Number(found.text.includes("defined"));
  const facts: Fact[] = [
    [new RegExp(`^${major.name}$`), atLeast(Number(major.bound) + 1)],
    [new RegExp(`^${major.name.replace("_MAJOR", "_MINOR")}$`), atLeast(0)],
    [CUDA_COMPILER, TRUE],
  ];
  const isDecided = (node: Condition) => {
    const value = valueWith(model, node, facts);
    return !canBeTrue(value) || !canBeFalse(value);
  };
  return path.some(isDecided) || !mayCompileWith(model, found.reachedAt, facts);
}
