// Looks for two threads of a plausible block that use one element, by computing their subscripts and conditions.
import { remember, uniqueBy } from "../../../src/core/index.ts";
import { COORDINATES, WARP_SIZE } from "./built-ins.ts";
import { type Atom, OPERATIONS, type Value } from "./polynomial.ts";

/** What one access needs. */
export interface Demand {
  readonly subscripts: readonly Value[];
  readonly conditions: readonly Value[];
  /** The rounds in which it can be next to the other access, by the loop's key, unless that is any round. */
  readonly ends: ReadonlyMap<string, "first" | "last">;
  /** By the same key, what holds as long as that loop goes on. */
  readonly whiles: ReadonlyMap<string, Value>;
}

export interface Meeting {
  readonly first: Demand;
  readonly second: Demand;
  /** For each loop around both, how many rounds later the second access is. */
  readonly lags: ReadonlyMap<string, number>;
}

const SAMPLED_ROUNDS = [0, 1, 2];
const MOST_LOOPS = 3;
const MOST_ROUNDS = 64;
const LARGEST_BLOCK = 1024;
/** What stands for a loaded value, or for an unknown divisor of the thread's index, stays below this. */
const SMALL = 8;

/** What stands for a run-time bound, so that loops over it have several rounds. */
const LARGE = 2 ** 16;

const isRunTimeSize = ({ kind, key, variance }: Atom) =>
  kind === "size" && variance === "uniform" && !COORDINATES.test(key.slice(0, -2));

type Bindings = Map<string, number>;

/** A block's shape, and numbers for the sizes that the source does not give. */
class Sample {
  readonly threads: Bindings[] = [new Map()];
  private readonly sizes: Bindings = new Map();
  private readonly width: number;

  constructor(subscripts: readonly Value[], conditions: readonly Value[]) {
    const values = [...subscripts, ...conditions];
    const atoms = values.flatMap((value) => value.atoms);
    const axes = uniqueBy(atoms, ({ key }) => key).filter(({ kind }) => kind === "thread");
    this.width = laneCount(values) ?? rowLength(values) ?? (axes.length > 1 ? 32 : blockLength(subscripts, atoms));
    for (const { operator, operands: [dividend, divisor] = [] } of atoms) {
      const isSplit = (operator === "/" || operator === "%") && dividend?.has("thread");
      if (
        isSplit &&
        divisor?.atom &&
        /size|unknown/.test(divisor.atom.kind) &&
        !divisor.atom.key.startsWith("blockDim")
      )
        this.sizes.set(divisor.atom.key, SMALL);
    }
    const inSubscripts = new Set(subscripts.flatMap((one) => one.atoms.map(({ key }) => key)));
    for (const { key } of atoms.filter(isRunTimeSize))
      if (!inSubscripts.has(key) && !this.sizes.has(key)) this.sizes.set(key, LARGE);
    for (const { kind, key } of atoms) if (kind === "unknown" && !inSubscripts.has(key)) this.sizes.set(key, SMALL);
    const equated = atoms.flatMap(({ operator, operands }) => (operator === "==" && operands?.[0]?.terms) || []);
    const positions = [...subscripts.map(({ atom }) => atom), ...equated.map(({ factors }) => factors[0])];
    for (const atom of positions) if (atom && isRunTimeSize(atom)) this.sizes.set(atom.key, 2);
    for (const { key } of axes) {
      const extent = key.endsWith("x") || axes.length === 1 ? this.width : 4;
      this.sizes.set(key.replace("threadIdx", "blockDim"), extent);
      this.threads = this.threads.flatMap((thread) =>
        Array.from({ length: extent }, (_, index) => new Map([...thread, [key, index]])),
      );
    }
    // Without an index to tell them apart, there are still two threads.
    if (axes.length === 0) this.threads.push(new Map());
  }

  compute({ terms }: Value, bindings: Bindings): number {
    let sum = 0;
    for (const { coefficient, factors } of terms) {
      let product = coefficient;
      for (const atom of factors) product *= this.computeAtom(atom, bindings);
      sum += product;
    }
    return sum;
  }

  private computeAtom(atom: Atom, bindings: Bindings): number {
    const { kind, key, operator = "", operands = [] } = atom;
    const operand = (index: number, within = bindings) => (operands[index] ? this.compute(operands[index], within) : 0);
    const bound = bindings.get(key);
    if (bound !== undefined) return bound;
    switch (kind) {
      case "operation":
        return OPERATIONS[operator]?.(operand(0), operand(1), operand(2)) ?? Number.NaN;
      case "recurrence": {
        let value = operand(0);
        const round = operands[2]?.atom?.key ?? "";
        for (let done = 0; done < operand(2); done++)
          value = operand(1, new Map(bindings).set(key, value).set(round, done));
        return value;
      }
      case "choice":
        return operand(
          Math.max(
            0,
            operands.findIndex((one) => one.has("thread", "data")),
          ),
        );
      case "data":
        return Math.abs(operands.reduce((hash, _, index) => hash * 5 + operand(index) * 3, key.length)) % SMALL;
      case "round":
        return 0;
      default:
        return this.sizes.get(key) ?? (key.startsWith("blockIdx") ? 0 : this.width);
    }
  }
}

/** Code that knows only `t % 32` is written for one warp, or for memory that each warp has to itself. */
function laneCount(values: readonly Value[]): number | undefined {
  const moduliIn = ({ terms }: Value): (number | undefined)[] =>
    terms
      .flatMap(({ factors }) => factors)
      .flatMap(({ kind, operator, operands = [] }) => {
        if (operator === "%" && operands[0]?.has("thread")) return operands[1]?.number;
        return kind === "thread" ? undefined : operands.flatMap(moduliIn);
      });
  const moduli = values.flatMap(moduliIn);
  return moduli.length > 0 && moduli.every((modulus) => modulus === WARP_SIZE) ? WARP_SIZE : undefined;
}

/** The 16 of `16 * threadIdx.y + threadIdx.x`. */
function rowLength(values: readonly Value[]): number | undefined {
  for (const value of values.flatMap((one) => [one, ...one.atoms.flatMap(({ operands = [] }) => operands)])) {
    const [x, y] = ["threadIdx.x", "threadIdx.y"].map((axis) => {
      const atom = value.atoms.find(({ key }) => key === axis);
      return atom && value.coefficientOf(atom).number;
    });
    if (x && y && y / x >= 2 && y / x <= 64) return Math.floor(y / x);
  }
  return undefined;
}

/** The smallest block that explains the literals: `t < 128` tests for something, and `s[255 - t]` ends somewhere. */
function blockLength(subscripts: readonly Value[], atoms: readonly Atom[]): number {
  const compared = atoms.flatMap(({ operator, operands: [difference] = [] }) => {
    const isPlain =
      difference?.terms.length === 2 && difference.terms.some(({ factors }) => factors[0]?.kind === "thread");
    return isPlain && (operator === "<" || operator === "==") ? Math.abs(difference.offset) + 1 : [];
  });
  // A step that halves from 128 has as many threads add an element that lies 128 further on.
  const steps = atoms.flatMap(({ kind, operands: [start] = [] }) =>
    kind === "recurrence" && start ? 2 * (start.number ?? 128) : [],
  );
  const ends = subscripts.map(({ offset }) => offset + 1).filter((end) => Number.isInteger(Math.log2(end)));
  return Math.min(LARGEST_BLOCK, 2 ** Math.ceil(Math.log2(Math.max(64, ...compared, ...steps, ...ends))));
}

function roundKeysOf({ subscripts, conditions }: Demand): string[] {
  const keysIn = (values: readonly Value[]) =>
    values.flatMap(({ atoms }) => atoms.flatMap(({ kind, key }) => (kind === "round" ? key : [])));
  return [
    ...new Set([
      ...keysIn(subscripts),
      ...keysIn(conditions.filter((one) => one.has("thread"))),
      ...keysIn(conditions),
    ]),
  ];
}

function roundsTried(key: string, demand: Demand, sample: Sample, fixed: Bindings): number[] {
  const [end, goesOn] = [demand.ends.get(key), demand.whiles.get(key)];
  if (end === "first") return [0];
  if (end !== "last" || !goesOn) return SAMPLED_ROUNDS;
  let last = 0;
  while (last < MOST_ROUNDS && sample.compute(goesOn, new Map(fixed).set("threadIdx.x", 0).set(key, last + 1))) last++;
  return [last];
}

function combinations(
  keys: readonly string[],
  choices: (key: string) => readonly number[],
  base: Bindings,
): Bindings[] {
  return keys
    .slice(0, MOST_LOOPS)
    .reduce((all, key) => all.flatMap((one) => choices(key).map((round) => new Map(one).set(key, round))), [base]);
}

/** Each element that an access can use, with the number of a thread that does. */
function* elementsUsed(demand: Demand, sample: Sample, fixed: Bindings): Generator<[string, number]> {
  const free = roundKeysOf(demand).filter((key) => !fixed.has(key));
  for (const rounds of combinations(free, (key) => roundsTried(key, demand, sample, fixed), fixed)) {
    const bindings = new Map(rounds);
    for (const [number, thread] of sample.threads.entries()) {
      for (const [axis, index] of thread) bindings.set(axis, index);
      if (!demand.conditions.every((condition) => sample.compute(condition, bindings))) continue;
      const element = demand.subscripts.map((subscript) => sample.compute(subscript, bindings));
      if (element.every((index) => index >= 0)) yield [element.join(), number];
    }
  }
}

/** Whether two different threads were found that make the two accesses at one element. */
export function hasWitness({ first, second, lags }: Meeting): boolean {
  const sample = new Sample([...first.subscripts, ...second.subscripts], [...first.conditions, ...second.conditions]);
  const tied = [...new Set([...roundKeysOf(first), ...roundKeysOf(second)])].filter((key) => lags.has(key));
  return combinations(tied, () => [0, 1], new Map()).some((rounds) => {
    const users = new Map<string, Set<number>>();
    for (const [element, thread] of elementsUsed(first, sample, rounds))
      remember(users, element, () => new Set()).add(thread);
    const later = new Map(tied.map((key) => [key, (rounds.get(key) ?? 0) + (lags.get(key) ?? 0)]));
    for (const [element, thread] of elementsUsed(second, sample, later)) {
      const others = users.get(element);
      if (others && others.size > Number(others.has(thread))) return true;
    }
    return false;
  });
}
