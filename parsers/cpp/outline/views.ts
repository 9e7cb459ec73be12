import type { Span } from "../../../src/core/index.ts";
import { type Branch, branchesBefore, withParents } from "./branches.ts";
import { byStart } from "./mask.ts";

/** One way through a file's conditionals, in which no two branches exclude each other. */
export interface Selection {
  readonly hidden: readonly Span[];
  /** The outermost branches that no earlier selection showed, in order. */
  readonly fresh: readonly Branch[];
}

/**
 * Few selections that together show every branch that holds code, and the branches left over past `limit`.
 * Equal tests get equal answers within one selection, so braces that several conditionals share stay paired.
 */
export function selectBranches(
  branches: readonly Branch[],
  holdsCode: (branch: Branch) => boolean,
  limit: number,
): { selections: Selection[]; unseen: Branch[] } {
  const unseen = new Set(branches.filter((branch) => !branch.isDead && holdsCode(branch)));
  const conditionals = [...new Set([...unseen].map((branch) => branch.alternatives))];
  const selections: Selection[] = [];
  do {
    const { hidden, shown } = select(conditionals, unseen);
    const fresh = shown.filter((branch) => unseen.has(branch) && !(branch.parent && unseen.has(branch.parent)));
    for (const branch of shown) unseen.delete(branch);
    selections.push({ hidden: hidden.sort(byStart), fresh: fresh.sort(byStart) });
  } while (unseen.size > 0 && selections.length < limit);
  return { selections, unseen: [...unseen] };
}

function select(conditionals: readonly (readonly Branch[])[], unseen: ReadonlySet<Branch>) {
  const wanted = new Set([...unseen].flatMap(withParents));
  const [first] = unseen;
  const forced = new Set(withParents(first));
  const answers = new Answers();
  for (const branch of forced) answers.take(branch);

  const shown = new Set<Branch>();
  const hidden: Span[] = [];
  for (const alternatives of conditionals) {
    const parent = alternatives[0]?.parent;
    if (parent && !shown.has(parent)) continue;
    const possible = answers.possibleAmong(alternatives);
    const chosen =
      alternatives.find((branch) => forced.has(branch)) ?? possible.find((branch) => wanted.has(branch)) ?? possible[0];
    if (chosen) {
      answers.take(chosen);
      shown.add(chosen);
    }
    for (const branch of alternatives) if (branch !== chosen) hidden.push(branch);
  }
  return { hidden, shown: [...shown] };
}

/** What has been assumed about each test so far. */
class Answers {
  private readonly known = new Map<string, boolean>();

  possibleAmong(alternatives: readonly Branch[]): Branch[] {
    const possible = [];
    for (const branch of alternatives) {
      const { question, expected } = questionOf(branch);
      const answer = this.known.get(question);
      if (branch.isDead || answer === !expected) continue;
      possible.push(branch);
      if (answer === expected) break;
    }
    return possible;
  }

  take(branch: Branch): void {
    for (const earlier of branchesBefore(branch)) this.assume(earlier, false);
    this.assume(branch, true);
  }

  private assume(branch: Branch, isTaken: boolean): void {
    const { question, expected } = questionOf(branch);
    if (question !== "" && !this.known.has(question)) this.known.set(question, isTaken === expected);
  }
}

function questionOf({ test }: Branch): { question: string; expected: boolean } {
  const question = test.replace(/[\s()]/g, "");
  return /^!\w+$/.test(question) ? { question: question.slice(1), expected: false } : { question, expected: true };
}
