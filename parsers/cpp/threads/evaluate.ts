import { remember, withoutParentheses } from "../../../src/core/index.ts";
import type { Declared } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { keyOfSite, valueOfExpression } from "./expression-values.ts";
import { type Frame, siteOf } from "./frames.ts";
import { valueOfParameter } from "./name-values.ts";
import { single, type Value } from "./polynomial.ts";
import { type Reader, unknownValue } from "./variable-values.ts";

/** A longer value is kept only as its variance, and one that takes more work is unknown. */
const LONGEST_KEY = 700;
const MOST_NESTING = 120;
const MOST_STEPS = 2000;

/** An expression's value in terms of the thread's index, the kernel's inputs and the rounds of the loops around it. */
export function symbolicValueOf(node: CppNode, frame = siteOf(node).frame): Value {
  const value = frame.values.get(node) ?? new Evaluation().read(node, frame);
  frame.values.set(node, value);
  return value;
}

/** A result that rests on a variable that is still being worked out, as `i + 1` does in `i = i + 1`. */
interface Guess {
  readonly value: Value;
  /** How deep the outermost such variable is nested. */
  readonly restsOn: number;
}

/** One question, with all that it leads to. Only results that rest on no guess are kept in their frames. */
class Evaluation implements Reader {
  private readonly guesses = new Map<Frame, Map<CppNode | string, Guess>>();
  /** By the nesting of a variable, what to forget once it is known. */
  private readonly dependents = new Map<number, [Frame, CppNode | string][]>();
  private restsOn = Number.POSITIVE_INFINITY;
  private nesting = 0;
  private steps = 0;

  read(node: CppNode, frame: Frame): Value {
    return this.cached(frame, node, () => {
      if (this.nesting > MOST_NESTING || ++this.steps > MOST_STEPS) {
        this.restsOn = 0;
        return unknownValue(keyOfSite(node, frame));
      }
      const value = valueOfExpression(withoutParentheses(node), frame, this);
      const { variance } = value;
      return value.key.length > LONGEST_KEY
        ? single({ kind: "unknown", key: keyOfSite(node, frame), variance })
        : value;
    });
  }

  parameter(variable: Declared, frame: Frame): Value {
    return valueOfParameter(variable, frame, this);
  }

  settle(frame: Frame, key: string, meanwhile: Value, compute: () => Value): Value {
    return this.cached(frame, key, () => {
      this.assume(frame, key, { value: meanwhile, restsOn: this.nesting });
      const value = compute();
      for (const [holder, dependent] of this.dependents.get(this.nesting) ?? [])
        this.guesses.get(holder)?.delete(dependent);
      this.dependents.delete(this.nesting);
      return value;
    });
  }

  private assume(frame: Frame, key: CppNode | string, guess: Guess): void {
    remember(this.guesses, frame, () => new Map()).set(key, guess);
    remember(this.dependents, guess.restsOn, () => []).push([frame, key]);
  }

  private cached(frame: Frame, key: CppNode | string, compute: () => Value): Value {
    const known = frame.values.get(key);
    if (known) return known;
    const guess = this.guesses.get(frame)?.get(key);
    if (guess) {
      this.restsOn = Math.min(this.restsOn, guess.restsOn);
      return guess.value;
    }
    const outer = this.restsOn;
    this.restsOn = Number.POSITIVE_INFINITY;
    this.nesting++;
    const value = compute();
    if (this.restsOn >= this.nesting--) frame.values.set(key, value);
    else this.assume(frame, key, { value, restsOn: this.restsOn });
    this.restsOn = Math.min(outer, this.restsOn);
    return value;
  }
}
