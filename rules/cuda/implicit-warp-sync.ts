import {
  type CppModel,
  type CppNode,
  callOf,
  type Declared,
  executionSpaceOf,
  hasSpecifier,
  initialValue,
  localOf,
  mayDifferByThread,
  mentionsAny,
  numberOf,
  operandsOf,
  originOf,
  pathUp,
  resolve,
  statementText,
  subscriptOf,
  typeOf,
} from "../../parsers/cpp/index.ts";
import { quote, type Report } from "../../src/core/index.ts";
import { defineBodyRule } from "../cpp/shared/body-rule.ts";

export default defineBodyRule({
  id: "cuda/implicit-warp-sync",
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A reduction in shared memory that counts on a warp running in lockstep.",
    why:
      "Since Volta the threads of a warp are scheduled apart, so in `a[i] += a[i + 2]; a[i] += a[i + 1];` a thread can " +
      "read a neighbour's element before or after the neighbour's step. `volatile` does not order them. Use " +
      "`__shfl_down_sync`, or put `__syncwarp()` between each read and each write.",
    exempt:
      "Steps with any other statement between them; arrays that are private to a thread; steps that one thread runs " +
      "alone, or on its own stretch of the array. A run of steps is reported once, at its second.",
    fix: "None: the reads and the writes have to be split.",
    bad: {
      "tail.cu": `__device__ void finish(volatile float* part, unsigned lane)
{
  part[lane] += part[lane + 2];
  part[lane] += part[lane + 1];
}
`,
    },
    good: {
      "tail.cu": `__device__ float finish(float part)
{
  part += __shfl_down_sync(0xffffffff, part, 2);
  return part + __shfl_down_sync(0xffffffff, part, 1);
}
`,
    },
  },
  appliesTo: mentionsAny("volatile", "__shared__"),
  triggers: /\]\s*(?:[-+*/%|&^]|<<|>>)?=(?!=)[^;[]{0,300}\[/,
  worthParsing: (model, { index }) => mayStartRun(model, index),
  // The statements of a macro need stand in no block.
  check: { compound_statement: checkBlock, translation_unit: checkBlock },
});

function checkBlock(block: CppNode, model: CppModel): Report[] {
  const steps = block.children.map(stepOf);
  const continues = (at: number) => areSuccessive(steps[at - 1], steps[at]);
  return steps.flatMap((step, index) => {
    if (!step || !continues(index) || continues(index - 1) || !isSharedByThreads(model, step)) return [];
    return {
      at: step.assignment,
      message: `Nothing makes the other lanes finish the step before, so ${quote(step.read.text)} can be stale on Volta and later GPUs.`,
      advice: "Use `__shfl_down_sync`, or put `__syncwarp()` between each read and each write.",
    };
  });
}

/** Whether the `a[i] =` at `offset` reads `a` at a distance from `i`, and the next statement names `a[i]` too. */
function mayStartRun(model: CppModel, offset: number): boolean {
  const [before, value] = statementText(model, offset);
  const [, array, index] = /\b(\w+)[\])]*\s*\[([^[]*)$/.exec(before.slice(-200)) ?? [];
  if (!array || !index || !value.includes(array)) return false;
  const place = `[${withoutSpace(index)}`;
  const reads = [`${place}+`, `${place}-`, `+${place.slice(1)}]`].some((read) => withoutSpace(value).includes(read));
  return reads && withoutSpace(statementText(model, offset + value.length + 1)[1]).includes(`${place}]`);
}

function withoutSpace(code: string): string {
  return code.replace(/\s+/g, "");
}

/** `a[i] op= a[i + K]`, or `a[i] = f(a[i], a[i + K])`. */
interface Step {
  readonly assignment: CppNode;
  readonly array: CppNode;
  readonly index: CppNode;
  readonly read: CppNode;
}

/** A step may stand alone under an `if`, as in `if (size >= 64) a[i] += a[i + 32];`. */
function stepOf(statement: CppNode): Step | undefined {
  const isGuard = statement.is("if_statement") && !statement.field("alternative");
  if (isGuard || (statement.is("compound_statement") && statement.children.length === 1)) {
    const inner = statement.children.at(-1);
    return inner && stepOf(inner);
  }
  const [assignment] = statement.is("expression_statement") ? statement.children : [];
  const [left, right] = assignment?.is("assignment_expression") ? assignment.children : [];
  const target = left && subscriptOf(left);
  if (!assignment || !target || right?.find((node) => /sync/i.test(callOf(node)?.name ?? ""))) return undefined;
  const read = right?.find((node) => {
    const { array, index } = subscriptOf(node) ?? {};
    const [base, distance] = (index && operandsOf(index, ["+", "-"])) ?? [];
    return (
      array?.spelling === target.array.spelling &&
      [base, distance].some((term) => term?.spelling === target.index.spelling)
    );
  });
  return read && { assignment, ...target, read };
}

function areSuccessive(first: Step | undefined, second: Step | undefined): boolean {
  if (!first || !second || first.read.spelling === second.read.spelling) return false;
  return first.array.spelling === second.array.spelling && first.index.spelling === second.index.spelling;
}

function isSharedByThreads(model: CppModel, { assignment, array, index }: Step): boolean {
  const place = originOf(model, index);
  const isOwnStretch = !mayDifferByThread(index) || operandsOf(place, ["*", "<<"]) !== undefined;
  if (isOwnStretch || executionSpaceOf(model, assignment) === "host" || isRunAlone(model, assignment)) return false;
  const home = homeOf(model, array);
  return home === "shared" || (home !== "private" && typeOf(model, array)?.isVolatile === true);
}

/** Under a test such as `lane == 0`. */
function isRunAlone(model: CppModel, assignment: CppNode): boolean {
  return pathUp(assignment).some(({ parent, fieldName }) => {
    const condition = fieldName === "consequence" ? parent?.field("condition")?.field("value") : undefined;
    const [left, right] = (condition && operandsOf(condition, ["=="])) ?? [];
    const isThread =
      left &&
      (assignment.children[0]?.find(({ spelling }) => spelling === left.spelling) ||
        /threadIdx/.test(originOf(model, left).text));
    return isThread && right && numberOf(right) && !/\/|>>/.test(originOf(model, left).text);
  });
}

const MOST_POINTERS = 4;

/** Where an array lives, if it or the pointer that was set to it shows that. What is `volatile` is meant to be shared. */
function homeOf(model: CppModel, array: CppNode): "shared" | "private" | undefined {
  let value: CppNode | undefined = array;
  let home: "shared" | undefined;
  for (let pointers = 0; value && pointers < MOST_POINTERS; pointers++) {
    const name: CppNode | undefined = value.find((node) => node.is("identifier") && !/_cast$/.test(node.text));
    const declared: Declared | undefined = name && resolve(model, name, [name.text], false)[0]?.declared;
    if (!name || !declared) break;
    if (hasSpecifier(declared, "__shared__")) return "shared";
    if (declared.kind === "variable" && declared.isArray && localOf(name)) return "private";
    // The elements may be of a template parameter, which has no type to be `volatile`.
    if (hasSpecifier(declared, "volatile")) home = "shared";
    value = localOf(name) && initialValue(declared);
  }
  return home;
}
