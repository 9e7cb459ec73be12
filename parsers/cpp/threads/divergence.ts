// Which tests the threads of one block disagree on.
import { oncePer, withoutParentheses } from "../../../src/core/index.ts";
import { calleesOf } from "../calls/callees.ts";
import { argumentsGivenTo, callersOf } from "../calls/callers.ts";
import { ownerOf } from "../flow/function-flow.ts";
import { fixedValueOf, localOf, parametersOf } from "../names/declarations.ts";
import { derivesFrom } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { integerValueOf, isConstant } from "../sizes/constants.ts";
import { blockExtentOf, launchesRunning } from "../sizes/kernel-launches.ts";
import { extentsOf, type Launch } from "../sizes/launches.ts";
import { callOf, operandsOf } from "../syntax/expressions.ts";
import { axisOf, castOf, originOf } from "../types/conversions.ts";
import { coordinate, WARP_SIZE } from "./built-ins.ts";
import { symbolicValueOf } from "./evaluate.ts";
import { type Atom, isUniform, literal, single, Value } from "./polynomial.ts";

const MOST_THREADS = 1024;
const LARGE_GROUP = 128;
const NAMED_ROUNDED = /round|ceil|pad|align/i;

/** The comparisons that `&&`, `||` and `!` make a test of. */
function clausesOf(test: Value): readonly Value[] {
  const { operator = "", operands = [] } = test.atom ?? {};
  return /^(?:&&|\|\||!)$/.test(operator) ? operands.flatMap(clausesOf) : [test];
}

/** For `difference < 0`: whether the bound lies beyond the block, or at a whole number of blocks. */
function isBoundAligned(difference: Value): boolean {
  const index = difference.partWith(({ kind }) => kind === "thread");
  const sign = Math.sign(index.terms[0]?.coefficient ?? 1);
  const stepped = new Value(difference.minus(index).terms.filter(({ factors }) => factors.some(({ loop }) => loop)));
  // `t >= n` has become `n - 1 - t < 0`.
  const bound = difference
    .minus(index)
    .minus(stepped)
    .plus(literal(sign < 0 ? 1 : 0))
    .times(literal(-sign));
  const round = stepped.atoms.find(({ kind }) => kind === "round");
  const axis = index.times(literal(sign)).atom;
  if (!round && axis?.kind === "thread" && bound.number !== undefined)
    return bound.number <= 0 || bound.number >= MOST_THREADS;
  if (axis?.kind === "thread" && bound.isMultipleOf(coordinate("blockDim", axis.key.slice(-1)))) return true;
  if (!round) return false;
  const step = stepped.coefficientOf(round);
  const end = bound.minus(bound.partWith(({ key }) => key.startsWith("blockIdx")));
  const units = [step, ...(step.terms[0]?.factors ?? []).filter(({ key }) => !key.startsWith("gridDim")).map(single)];
  if (Math.abs(step.number ?? 0) === 1) return false;
  if (units.some((unit) => end.isMultipleOf(unit))) return true;
  if (end.atoms.some(({ operator }) => operator === "&" || operator === "%")) return true;
  return (
    end.variance === "constant" &&
    (end.number === undefined || (step.number === undefined && end.number % WARP_SIZE === 0))
  );
}

function hasRoundedBound(test: CppNode): boolean {
  const [, bound] = operandsOf(withoutParentheses(test), ["<", "<=", "!="]) ?? [];
  return bound !== undefined && [bound, fixedValueOf(bound)].some((one) => NAMED_ROUNDED.test(one?.text ?? ""));
}

/** `t / blockDim.x` is 0. So, in a block of one group, is the `t / 128` from which data is looked up. */
function variesWithinGroup({ terms }: Value, isLookup: boolean): boolean {
  const varies = ({ variance, operator, operands = [] }: Atom): boolean => {
    const divisor = operator === "/" ? operands[1] : undefined;
    const isBlock =
      divisor?.atom?.key.startsWith("blockDim") ||
      (isLookup && divisor && (divisor.number ?? LARGE_GROUP) >= LARGE_GROUP);
    if (variance !== "varying" || isBlock) return false;
    const varying = operands.filter((operand) => operand.variance === "varying");
    return varying.length === 0 || varying.some((operand) => variesWithinGroup(operand, isLookup));
  };
  return terms.some(({ factors }) => factors.some(varies));
}

/** How many threads a block has along an axis. One whose `threadIdx.y` only goes into a global index may have one row. */
function extentAlong({ key }: Atom, owner: CppNode): number {
  const axis = key.slice(-1);
  const mentions = owner.findAll("field_expression").filter((node) => axisOf(node, "threadIdx") === axis);
  const isInGlobalIndex = ({ parent }: CppNode) => parent?.find((node) => axisOf(node, "blockDim") === axis);
  const mayBeFlat = axis !== "x" && mentions.length > 0 && mentions.every(isInGlobalIndex);
  return blockExtentOf(owner, axis) ?? (mayBeFlat ? 1 : Number.POSITIVE_INFINITY);
}

/** False where the launches make the block too small to disagree, as on `threadIdx.x / 32` with 32 threads. */
function variesAsLaunched({ terms }: Value, owner: CppNode): boolean {
  const staysBelow = (index: Value, limit: number | undefined) =>
    index.atom?.kind === "thread" && extentAlong(index.atom, owner) <= (limit ?? 0);
  const varies = (atom: Atom): boolean => {
    const [first, second] = atom.operands ?? [];
    if (atom.variance !== "varying") return false;
    if (atom.kind === "thread") return extentAlong(atom, owner) > 1;
    if (atom.operator === "/" && first && staysBelow(first, second?.number)) return false;
    if (atom.operator === "<" && first && staysBelow(first.minus(literal(first.offset)), -first.offset)) return false;
    const varying = atom.operands?.filter(({ variance }) => variance === "varying") ?? [];
    return varying.length === 0 || varying.some((operand) => variesAsLaunched(operand, owner));
  };
  return terms.some(({ factors }) => factors.some(varies));
}

/** A loaded value that differs between threads. */
function isOwnData({ kind, variance }: Atom): boolean {
  return kind === "data" && variance === "varying";
}

/** Whether the threads of one block can disagree on a test. */
export const splitsBlock = oncePer((test: CppNode): boolean => {
  const splits = (clause: Value) => {
    const { operator, operands: [difference] = [] } = clause.atom ?? {};
    if (clause.variance !== "varying" || !variesWithinGroup(clause, clause.has("data", "choice"))) return false;
    if (operator !== "<" || !difference) return true;
    return difference.atoms.some(isOwnData) || !isBoundAligned(difference);
  };
  const clauses = clausesOf(symbolicValueOf(test)).filter(splits);
  return clauses.length > 0 && !hasRoundedBound(test) && clauses.some((one) => variesAsLaunched(one, ownerOf(test)));
});

/** In `Exact || column < Width`, a template's argument or a flag turns a bounds test on. */
function isOptional(test: CppNode): boolean {
  const value = symbolicValueOf(test);
  return value.atom?.operator === "||" && clausesOf(value).some(isUniform);
}

/** Whether every launch makes its block from the size that a test compares with, and so may well make it fit. */
function isBlockFittedTo(test: CppNode): boolean {
  const owner = ownerOf(test);
  const sizes = test.findAll("identifier").flatMap((name) => localOf(name) ?? []);
  const positions = sizes.map(({ declaration }) => parametersOf(owner).indexOf(declaration));
  const fits = ({ node, block, arguments: given }: Launch) =>
    calleesOf(node)?.some(({ start }) => start === owner.start) &&
    derivesFrom(block, (part) => positions.some((position) => given[position]?.spelling === part.spelling));
  const launches = positions.some((position) => position >= 0) ? launchesRunning(owner) : [];
  return launches.length > 0 && launches.every(fits);
}

/** Whether every caller gives the size in a test as a constant that is a whole number of warps. */
function isSizeFixed(test: CppNode): boolean {
  const sizes = test
    .findAll("identifier")
    .flatMap((name) => localOf(name) ?? [])
    .filter(({ kind }) => kind === "parameter");
  const isWhole = (size: CppNode) => isConstant(size) && (integerValueOf(size) ?? 0) % WARP_SIZE === 0;
  const given = sizes.flatMap((size) => argumentsGivenTo(size) ?? [undefined]);
  return given.length > 0 && given.every((size) => size && isWhole(size));
}

/** Whether a kernel is launched, but never with a grid that is rounded up or that a call computes. */
function hasOnlyWholeBlocks(owner: CppNode): boolean {
  const mayRound = (part: CppNode) =>
    operandsOf(part, ["+", "-"]) ?? (callOf(part) && !castOf(part) && callOf(part)?.name !== "dim3");
  const mayBeRagged = (extent: CppNode | undefined) =>
    !extent || originOf(extent).is("field_expression") || derivesFrom(extent, mayRound);
  const launches = launchesRunning(owner);
  return launches.length > 0 && !launches.some(({ grid }) => extentsOf(grid).some(mayBeRagged));
}

const NAMED_LIKE_BLOCK = /thread|block_?(?:size|dim)|tpb|cta_?size/i;

/** `threadIdx.x < Threads`, for a template's parameter that is named like the size of the block. */
function isBoundByBlock({ atom }: Value): boolean {
  const terms = atom?.operator === "<" ? (atom.operands?.[0]?.terms ?? []) : [];
  const [own, bound, other] = terms.flatMap(({ factors }) => factors);
  return (
    own?.kind === "thread" &&
    !other &&
    bound?.kind === "size" &&
    bound.variance === "constant" &&
    NAMED_LIKE_BLOCK.test(bound.key)
  );
}

/** Whether a test that could part the threads may never do so, with the template arguments and the blocks that are used. */
export function restsOnLaunch(test: CppNode): boolean {
  const [value, owner] = [symbolicValueOf(test), ownerOf(test)];
  if (isOptional(test) && clausesOf(value).some(({ variance }) => variance === "constant")) return true;
  const axes = value.atoms.filter(({ kind }) => kind === "thread");
  const isOfRows = axes.length > 0 && axes.every(({ key }) => key !== "threadIdx.x");
  if (isOfRows && launchesRunning(owner).length === 0 && !callersOf(owner).isComplete) return true;
  if (isBoundByBlock(value)) return true;
  if (!isBoundsTest(test)) return false;
  const isInLoop = value.has("round");
  if (!isInLoop && value.key.includes("blockIdx") && hasOnlyWholeBlocks(owner)) return true;
  return (!isInLoop && isBlockFittedTo(test)) || ((isInLoop || value.key.includes("blockIdx")) && isSizeFixed(test));
}

/** A test of the thread's own number, or of its lane or warp, rather than of a global index or of data. */
export function picksThreads(test: CppNode): boolean {
  const isLocal = (clause: Value) => {
    const terms = (clause.atom?.operands?.[0] ?? clause).terms.flatMap(({ factors }) => factors);
    // `t / GROUP` is the same for all where a template makes the block one group.
    if (
      clause.atoms.some(
        ({ operator, operands }) =>
          operator === "/" && operands?.[0]?.has("thread") && operands[1]?.number === undefined,
      )
    )
      return false;
    const isOwn = clause.atoms.every(({ kind, variance }) => variance !== "varying" || /thread|operation/.test(kind));
    const isGlobal = terms.some(
      (atom) => atom.key.includes("blockIdx") && (!atom.operands || atom.variance === "varying"),
    );
    return (
      clause.variance === "varying" && isOwn && !isGlobal && !terms.some(({ loop }) => loop && isStrided(loop, clause))
    );
  };
  return !isOptional(test) && clausesOf(symbolicValueOf(test)).some(isLocal);
}

/** Whether a loop moves the threads on through an array, so that a test of their position is a bounds test. */
function isStrided(loop: CppNode, { atom }: Value): boolean {
  const difference = atom?.operands?.[0];
  const round = difference?.atoms.find((one) => one.loop === loop);
  return round !== undefined && Math.abs(difference?.coefficientOf(round).number ?? 0) !== 1;
}

/** `i < n` or `i >= n`, for a position that follows from the thread's index. */
export function isBoundsTest(test: CppNode): boolean {
  return operandsOf(withoutParentheses(test), ["<", "<=", ">", ">="]) !== undefined && isBoundBySize(test);
}

/** Whether a test compares a position with a size, rather than with what each thread has loaded. */
export function isBoundBySize(test: CppNode): boolean {
  return !symbolicValueOf(test).atoms.some(isOwnData);
}

/** Whether a thread that a test turns away in one round of a loop may pass it in a later one. */
export function mayChangeForThread(test: CppNode): boolean {
  const mayChange = (clause: Value) =>
    clause.variance === "varying" &&
    clause.has("round", "choice") &&
    (clause.atom?.operator !== "<" || clause.atoms.some(isOwnData));
  return clausesOf(symbolicValueOf(test)).some(mayChange);
}
