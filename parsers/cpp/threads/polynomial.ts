import type { Declared } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";

/**
 * How a value differs between the threads of a block. A result has the latest of its operands' variances. `exchanged`
 * has passed through a shuffle or an unknown function, which may have made varying values equal again.
 */
const VARIANCES = ["constant", "uniform", "unknown", "varying", "exchanged"] as const;
export type Variance = (typeof VARIANCES)[number];

export function jointVariance(parts: readonly { readonly variance: Variance }[]): Variance {
  return parts.reduce<Variance>((most, { variance }) => laterOf(most, variance), "constant");
}

function laterOf(a: Variance, b: Variance): Variance {
  return a === b || VARIANCES.indexOf(a) > VARIANCES.indexOf(b) ? a : b;
}

/** A variable in memory, and the fields and subscripts that lead to a part of it. */
export interface Place {
  readonly space: "shared" | "global";
  /** Equal for the same memory. */
  readonly root: string;
  /** The variable, or the last field of the path, if its declaration was found. */
  readonly last: Declared | undefined;
  readonly path: readonly (string | Value)[];
}

/** What a polynomial is made of. Equal keys mean equal values, in one thread and one round of each loop. */
export interface Atom {
  /**
   * `thread` is an axis of `threadIdx`, and `size` any other input of the kernel. `round` counts the rounds of a loop,
   * and a `recurrence` is its first operand, updated once for each. `data` is loaded or computed beyond our sight.
   * A `choice` is one of its operands.
   */
  readonly kind: "thread" | "size" | "round" | "recurrence" | "operation" | "data" | "choice" | "unknown";
  readonly key: string;
  readonly variance: Variance;
  readonly operator?: string;
  readonly operands?: readonly Value[];
  /** The statement of a `round`. */
  readonly loop?: CppNode;
  /** Where it lies, or with `addressOf`, where it points. */
  readonly place?: Place | undefined;
  /** The type that an address points to, as it was spelled in a cast. Empty for `&x`. */
  readonly addressOf?: string;
}

export interface Term {
  readonly coefficient: number;
  readonly factors: readonly Atom[];
}

function keyOfFactors({ factors }: Term): string {
  let key = "";
  for (const factor of factors) key += `*${factor.key}`;
  return key;
}

const isZero = ({ coefficient }: Term) => coefficient === 0;
const keyOfTerm = (term: Term) => term.coefficient + keyOfFactors(term);

/** Adds up the terms that have the same factors. */
function collected(terms: readonly Term[]): Term[] {
  const sums = new Map<string, Term>();
  for (const term of terms) {
    const key = keyOfFactors(term);
    const earlier = sums.get(key);
    sums.set(key, earlier ? { coefficient: term.coefficient + earlier.coefficient, factors: term.factors } : term);
  }
  return [...sums.values()];
}

/** An integer or a pointer as a sum of products, so that `4 * (t + 1)` and `t * 4 + 4` are one value. */
export class Value {
  /** In the order in which they were written. */
  readonly terms: readonly Term[];
  readonly key: string;
  readonly variance: Variance;
  #atoms: readonly Atom[] | undefined;

  constructor(terms: readonly Term[]) {
    const sums = terms.length > 1 ? collected(terms) : terms;
    this.terms = sums.some(isZero) ? sums.filter((term) => !isZero(term)) : sums;
    const [first, second] = this.terms;
    this.key = first && !second ? keyOfTerm(first) : this.terms.map(keyOfTerm).sort().join();
    this.variance = this.terms.reduce<Variance>(
      (most, { factors }) => laterOf(most, jointVariance(factors)),
      "constant",
    );
  }

  /** Its atoms at every depth. */
  get atoms(): readonly Atom[] {
    this.#atoms ??= atomsOf(this.terms);
    return this.#atoms;
  }

  /** The term without atoms. */
  get offset(): number {
    return this.terms.find(({ factors }) => factors.length === 0)?.coefficient ?? 0;
  }

  get number(): number | undefined {
    return this.terms.every(({ factors }) => factors.length === 0) ? this.offset : undefined;
  }

  /** The atom, if the value is nothing more. */
  get atom(): Atom | undefined {
    return this.terms.length === 1 ? atomOf(this.terms[0]) : undefined;
  }

  has(...kinds: Atom["kind"][]): boolean {
    return this.atoms.some(({ kind }) => kinds.includes(kind));
  }

  /** The sum of the terms that hold such an atom at some depth. */
  partWith(test: (atom: Atom) => boolean): Value {
    return new Value(this.terms.filter((term) => atomsOf([term]).some(test)));
  }

  plus(other: Value): Value {
    return other.terms.length === 0 ? this : new Value(this.terms.concat(other.terms));
  }

  minus(other: Value): Value {
    const negated = other.terms.map(({ coefficient, factors }) => ({ coefficient: -coefficient, factors }));
    return new Value(this.terms.concat(negated));
  }

  times(other: Value): Value {
    const product = (a: Term, b: Term) => ({
      coefficient: a.coefficient * b.coefficient,
      factors: [...a.factors, ...b.factors].sort((x, y) => (x.key < y.key ? -1 : 1)),
    });
    return new Value(this.terms.flatMap((a) => other.terms.map((b) => product(a, b))));
  }

  /** What multiplies an atom, in the terms that have it as a factor. */
  coefficientOf({ key }: Atom): Value {
    return new Value(
      this.terms.flatMap(({ coefficient, factors }) => {
        const at = factors.findIndex((factor) => factor.key === key);
        return at < 0 ? [] : { coefficient, factors: factors.toSpliced(at, 1) };
      }),
    );
  }

  /** Whether each term plainly holds the divisor, which must be one product. */
  isMultipleOf(divisor: Value): boolean {
    const [unit, other] = divisor.terms;
    if (!unit || other) return false;
    const holdsUnit = ({ coefficient, factors }: Term) =>
      coefficient % unit.coefficient === 0 && unit.factors.every(({ key }) => factors.some((own) => own.key === key));
    return this.terms.every(holdsUnit);
  }
}

/** The atom that a term is, if it is nothing more. */
export function atomOf(term: Term | undefined): Atom | undefined {
  return term?.coefficient === 1 && term.factors.length === 1 ? term.factors[0] : undefined;
}

function atomsOf(terms: readonly Term[]): Atom[] {
  const byKey = new Map<string, Atom>();
  const add = (atom: Atom) => byKey.has(atom.key) || byKey.set(atom.key, atom);
  for (const { factors } of terms) {
    for (const atom of factors) {
      add(atom);
      for (const { atoms } of atom.operands ?? []) atoms.forEach(add);
    }
  }
  return [...byKey.values()];
}

const ZERO = new Value([]);

export function literal(number: number): Value {
  return new Value([{ coefficient: number, factors: [] }]);
}

export function single(atom: Atom): Value {
  return new Value([{ coefficient: 1, factors: [atom] }]);
}

export function isUniform({ variance }: { readonly variance: Variance }): boolean {
  return variance === "constant" || variance === "uniform";
}

type Operation = (a: number, b: number, c: number) => number;

/** All but `+`, `-` and `*`, which the polynomial itself does. */
export const OPERATIONS: Readonly<Record<string, Operation>> = {
  "/": (a, b) => Math.trunc(a / b),
  "%": (a, b) => a % b,
  "<<": (a, b) => a * 2 ** b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<": (a, b) => Number(a < b),
  "==": (a, b) => Number(a === b),
  "&&": (a, b) => a && b && 1,
  "||": (a, b) => (a || b) && 1,
  "!": (a) => Number(a === 0),
  "?": (a, b, c) => (a ? b : c),
  min: (a, b) => Math.min(a, b),
  max: (a, b) => Math.max(a, b),
};

/** Applies a C++ operator, `min` or `max`. A comparison becomes one of a difference with 0, so that terms cancel. */
export function operate(operator: string, a: Value, b = ZERO, c = ZERO): Value {
  switch (operator) {
    case "+":
      return a.plus(b);
    case "-":
      return a.minus(b);
    case "*":
      return a.times(b);
    case "<<":
      return a.times(operation("<<", [literal(1), b]));
    case ">>":
      return operation("/", [a, operation("<<", [literal(1), b])]);
    case "<":
    case "==":
      return operation(operator, [a.minus(b), ZERO]);
    case ">":
      return operate("<", b, a);
    case "<=":
      return operate("<", a, b.plus(literal(1)));
    case ">=":
      return operate("<=", b, a);
    case "!=":
      return operate("!", operate("==", a, b));
    case "&":
      return b.number && Number.isInteger(Math.log2(b.number + 1))
        ? operation("%", [a, literal(b.number + 1)])
        : operation("&", [a, b]);
    case "!":
      return operation("!", [a]);
    default:
      return operation(operator, operator === "?" ? [a, b, c] : [a, b]);
  }
}

function operation(operator: string, operands: readonly Value[]): Value {
  const [a = 0, b = 0, c = 0] = operands.map(({ number }) => number ?? Number.NaN);
  const folded = [a, b, c].some(Number.isNaN) ? undefined : OPERATIONS[operator]?.(a, b, c);
  if (folded !== undefined && Number.isFinite(folded)) return literal(folded);
  const key = `${operator}(${operands.map((operand) => operand.key).join(";")})`;
  return single({ kind: "operation", key, variance: jointVariance(operands), operator, operands });
}
