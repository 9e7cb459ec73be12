// A plausible block of threads, in which values can be computed.
import { uniqueBy } from "../../../src/core/index.ts";
import { COORDINATES, WARP_SIZE } from "./built-ins.ts";
import { type Atom, OPERATIONS, type Value } from "./polynomial.ts";

const LARGEST_BLOCK = 1024;
/** What stands for a loaded value, or for an unknown divisor of the thread's index, stays below this. */
const SMALL = 8;

/** What stands for a run-time bound, so that loops over it have several rounds. */
const LARGE = 2 ** 16;

const isRunTimeSize = ({ kind, key, variance }: Atom) =>
  kind === "size" && variance === "uniform" && !COORDINATES.test(key.slice(0, -2));

/** Numbers for atoms, by their keys. */
export type Bindings = Map<string, number>;

/** A block's shape, and numbers for the sizes that the source does not give. */
export class Sample {
  readonly threads: Bindings[] = [new Map()];
  private readonly sizes: Bindings;
  private readonly width: number;

  constructor(subscripts: readonly Value[], conditions: readonly Value[]) {
    const values = [...subscripts, ...conditions];
    const atoms = values.flatMap((value) => value.atoms);
    const axes = uniqueBy(atoms, ({ key }) => key).filter(({ kind }) => kind === "thread");
    this.width =
      laneCount(values) ?? rowLength(values) ?? (axes.length > 1 ? rowOfWarps(atoms) : blockLength(subscripts, atoms));
    this.sizes = sizesByRole(subscripts, atoms);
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

  /** A block has several warps where nothing tells the threads apart by `threadIdx.x`. */
  warpOf(number: number): number {
    const thread = this.threads[number];
    const x = thread?.get("threadIdx.x");
    return x === undefined ? number : Math.floor((x + this.width * (thread?.get("threadIdx.y") ?? 0)) / WARP_SIZE);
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

/** Numbers for the sizes that are used as bounds, divisors or positions. The others are as large as the block. */
function sizesByRole(subscripts: readonly Value[], atoms: readonly Atom[]): Bindings {
  const sizes: Bindings = new Map();
  const inSubscripts = new Set(subscripts.flatMap((one) => one.atoms.map(({ key }) => key)));
  for (const bound of atoms.filter(({ key }) => !inSubscripts.has(key))) {
    if (bound.kind === "unknown" || isRunTimeSize(bound))
      sizes.set(bound.key, bound.kind === "unknown" ? SMALL : LARGE);
  }
  for (const { operator, operands: [dividend, by] = [] } of atoms) {
    const divisor = (operator === "/" || operator === "%") && dividend?.has("thread") ? by?.atom : undefined;
    if (divisor && /size|unknown/.test(divisor.kind) && !divisor.key.startsWith("blockDim"))
      sizes.set(divisor.key, SMALL);
  }
  const equated = atoms.flatMap(({ operator, operands }) => (operator === "==" && operands?.[0]?.terms) || []);
  const positions = [...subscripts.map(({ atom }) => atom), ...equated.map(({ factors }) => factors[0])];
  for (const position of positions)
    if (position && isRunTimeSize(position) && sizes.get(position.key) !== SMALL) sizes.set(position.key, 2);
  return sizes;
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

/** A row has several warps only where the code tells them apart, by `threadIdx.x / 32`. */
function rowOfWarps(atoms: readonly Atom[]): number {
  const isWarpNumber = ({ operator, operands: [index, by] = [] }: Atom) =>
    operator === "/" && index?.atom?.key === "threadIdx.x" && by?.number === WARP_SIZE;
  return atoms.some(isWarpNumber) ? 2 * WARP_SIZE : WARP_SIZE;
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
