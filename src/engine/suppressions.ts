import { countLeading, groupBy, once } from "../core/collections.ts";
import type { Location, SourceFile, Span } from "../core/source-file.ts";
import { didYouMean, quote } from "../core/wording.ts";
import { joinedLines } from "./joined-lines.ts";
import { engineFinding, type Finding } from "./result.ts";

export const INVALID = "extlint/invalid-suppression";
export const UNUSED = "extlint/unused-suppression";
const WHOLE_FILE = 0;

interface Suppression {
  readonly at: Location;
  readonly rule: string;
  /** The line that it covers, or `WHOLE_FILE`. */
  readonly line: number;
  isUsed: boolean;
}

/** What was plainly meant as a suppression: our name where a comment opens, or a directive anywhere but in quotes. */
const ATTEMPT =
  /(?<=(?:^|[#/*=;<!])[^\S\n]*)extlint(?:\s*:|[\s-]+(?:ignore|disable))|(?<![\w`'"])extlint(?:\s*:\s*(?:ignore|disable)\b|[\s-]+ignore(?:-file)?\s*\[)/gim;
const WELL_FORMED = /^extlint:\s*ignore(-file)?\[([^\]]*[^\]\s,][^\]]*)\]/i;

/** The suppression comments of one file. */
export class Suppressions {
  readonly invalid: Finding[] = [];
  private readonly all: Suppression[] = [];
  /** Each rule's, by line. */
  private readonly byRule: ReadonlyMap<string, readonly Suppression[]>;
  /** For each comment. */
  private readonly covered: readonly number[];
  private readonly firstLineOfStatement: () => (line: number) => number;

  static mayBeIn(file: SourceFile): boolean {
    return /extlint/i.test(file.text);
  }

  constructor(
    private readonly ruleIds: readonly string[],
    file: SourceFile,
    private readonly comments: readonly Span[],
  ) {
    this.covered = coveredLines(file, comments);
    for (const [index, comment] of comments.entries()) {
      for (const attempt of file.slice(comment).matchAll(ATTEMPT)) {
        const start = comment.start + attempt.index;
        this.add(file.at(start, Math.min(comment.end, file.lineAround(start).end)), this.covered[index] ?? WHOLE_FILE);
      }
    }
    this.byRule = groupBy(
      this.all.toSorted((a, b) => a.line - b.line),
      ({ rule }) => rule,
    );
    this.firstLineOfStatement = once(() => joinedLines(file, comments));
  }

  /** The findings that a suppression covers. Those suppressions then count as used. */
  hide(findings: readonly Finding[]): Set<Finding> {
    const hidden = new Set<Finding>();
    const apply = (covering: (finding: Finding) => readonly Suppression[]) => {
      for (const finding of findings.filter((other) => !hidden.has(other))) {
        for (const suppression of covering(finding)) {
          suppression.isUsed = true;
          hidden.add(finding);
        }
      }
    };
    apply((finding) => this.onLinesOf(finding));

    // One with no finding on its own line was meant for another line of its signature or call.
    const key = (rule: string, line: number) => `${rule} ${this.firstLineOfStatement()(line)}`;
    const spare = groupBy(
      this.all.filter(({ isUsed, line }) => !isUsed && line !== WHOLE_FILE),
      ({ rule, line }) => key(rule, line),
    );
    if (spare.size > 0) apply(({ rule, file, start }) => spare.get(key(rule, file.lineOf(start))) ?? []);
    return hidden;
  }

  unused(rulesRun: ReadonlySet<string>): Finding[] {
    return this.all
      .filter(({ isUsed, rule }) => !isUsed && rule !== UNUSED && rulesRun.has(rule))
      .map(({ at, rule }) =>
        engineFinding(
          UNUSED,
          at,
          `This suppression of \`${rule}\` hides no finding, and would hide the next one.`,
          "Remove it, or move it onto or directly above the line that it was meant for.",
        ),
      );
  }

  private onLinesOf({ rule, file, start, end, anchor = start, block }: Finding): Suppression[] {
    const own = this.byRule.get(rule);
    if (!own) return [];
    const between = (first: number, last = first) =>
      own.slice(
        countLeading(own, ({ line }) => line < first),
        countLeading(own, ({ line }) => line <= last),
      );
    // A finding in a comment, such as a directive, is covered with the code below it.
    const comment = countLeading(this.comments, (other) => other.end <= start);
    const isInComment = (this.comments[comment]?.start ?? Number.POSITIVE_INFINITY) <= start;
    return [
      ...between(WHOLE_FILE),
      ...(isInComment ? between(this.covered[comment] as number) : []),
      ...between(file.lineOf(anchor), file.lineOf(Math.max(start, end - 1))),
      ...(block ? between(file.lineOf(block.start)) : []),
    ];
  }

  private add(attempt: Location, coveredLine: number): void {
    const { file, start } = attempt;
    const [directive, wholeFile, list] = WELL_FORMED.exec(file.slice(attempt)) ?? [];
    if (!directive || !list) {
      const at = file.at(start, start + file.slice(attempt).trimEnd().length);
      const advice = "Write `extlint: ignore[RULE] reason` or `extlint: ignore-file[RULE] reason`.";
      this.invalid.push(engineFinding(INVALID, at, "This suppression is malformed and hides nothing.", advice));
      return;
    }
    const at = file.at(start, start + directive.length);
    for (const name of list.match(/[^\s,]+/g) ?? []) {
      const rule = this.ruleIds.find((id) => id.toLowerCase() === name.toLowerCase());
      if (rule) this.all.push({ at, rule, line: wholeFile ? WHOLE_FILE : coveredLine, isUsed: false });
      else {
        const message = `There is no rule ${quote(name)}, so this suppression hides nothing.`;
        const advice = `Give a full rule id: ${didYouMean(name, this.ruleIds, "`extlint rule` lists them.")}`;
        this.invalid.push(engineFinding(INVALID, at, message, advice));
      }
    }
  }
}

/** For each comment: its own line if code stands on it, or else the first line below its run of comments. */
function coveredLines(file: SourceFile, comments: readonly Span[]): number[] {
  const lines = new Array<number>(comments.length);
  for (const [index, { start, end }] of [...comments.entries()].reverse()) {
    const last = file.lineOf(end - 1);
    const next = comments[index + 1];
    if (file.textBefore(start).trim() !== "") lines[index] = file.lineOf(start);
    else if (/[^\s\\]/.test(file.text.slice(end, file.line(last).end))) lines[index] = last;
    else lines[index] = next && file.lineOf(next.start) === last + 1 ? (lines[index + 1] as number) : last + 1;
  }
  return lines;
}
