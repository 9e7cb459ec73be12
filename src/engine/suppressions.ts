import type { Location, SourceFile, Span } from "../core/source-file.ts";
import { didYouMean, quote } from "../core/wording.ts";
import type { Finding } from "./result.ts";

const INVALID = "extlint/invalid-suppression";
const UNUSED = "extlint/unused-suppression";

interface Suppression {
  readonly at: Location;
  readonly rule: string;
  /** The line that it covers; none if it covers the file. */
  readonly line: number | undefined;
  isUsed: boolean;
}

/** Anything that opens a comment, or a second comment on the line, and was plainly meant as a suppression. */
const ATTEMPT = /(?<=(?:^|[#/*=;])[ \t]*)extlint(?:[ \t]*:|[ \t-]+(?:ignore|disable))[^\n]*/gim;
const WELL_FORMED = /^extlint: ?ignore(-file)?\[([^\]]*[^\]\s,][^\]]*)\]/;

/** The suppression comments of one file. */
export class Suppressions {
  private readonly suppressions: Suppression[] = [];
  readonly invalid: Finding[] = [];

  constructor(
    private readonly ruleIds: readonly string[],
    file: SourceFile,
    commentsOf: () => readonly Span[],
  ) {
    // Without the first letter: either case counts, and a rare letter is much faster to search for.
    if (!file.text.includes("xtlint")) return;
    const comments = commentsOf();
    comments.forEach((comment, index) => {
      for (const attempt of file.slice(comment).matchAll(ATTEMPT)) {
        const start = comment.start + attempt.index;
        this.add(file.at(start, start + attempt[0].trimEnd().length), () => coveredLine(file, comments, index));
      }
    });
  }

  /** Also marks the suppressions that cover the finding as used. */
  hides({ rule, file, start, end, anchor = start, block }: Finding): boolean {
    const covers = (line: number | undefined) =>
      line === undefined ||
      (file.lineOf(anchor) <= line && line <= file.lineOf(Math.max(start, end - 1))) ||
      (block !== undefined && line === file.lineOf(block.start));
    const covering = this.suppressions.filter((suppression) => suppression.rule === rule && covers(suppression.line));
    for (const suppression of covering) suppression.isUsed = true;
    return covering.length > 0;
  }

  unused(rulesRun: ReadonlySet<string>): Finding[] {
    return this.suppressions
      .filter(({ isUsed, rule }) => !isUsed && rule !== UNUSED && rulesRun.has(rule))
      .map(({ at, rule }) =>
        finding(
          UNUSED,
          at,
          `This suppression of \`${rule}\` hides no finding, and would hide the next one.`,
          "Remove it, or move it onto or directly above the line that it was meant for.",
        ),
      );
  }

  private add(attempt: Location, lineCovered: () => number): void {
    const { file, start } = attempt;
    const [directive, wholeFile, list] = WELL_FORMED.exec(file.slice(attempt)) ?? [];
    if (!directive || !list) {
      const advice = "Write `extlint: ignore[RULE] reason` or `extlint: ignore-file[RULE] reason`.";
      this.invalid.push(finding(INVALID, attempt, "This suppression is malformed and hides nothing.", advice));
      return;
    }
    const at = file.at(start, start + directive.length);
    for (const rule of list.match(/[^\s,]+/g) ?? []) {
      if (this.ruleIds.includes(rule)) {
        this.suppressions.push({ at, rule, line: wholeFile ? undefined : lineCovered(), isUsed: false });
      } else {
        const message = `There is no rule ${quote(rule)}, so this suppression hides nothing.`;
        this.invalid.push(finding(INVALID, at, message, `Give a full rule id: ${didYouMean(rule, this.ruleIds)}`));
      }
    }
  }
}

function finding(rule: string, at: Location, message: string, advice: string): Finding {
  return { ...at, rule, severity: "warning", message, advice, related: [] };
}

/** The comment's own line if code stands on it, or else the first line below the run of comments. */
function coveredLine(file: SourceFile, comments: readonly Span[], index: number): number {
  let line = 0;
  for (const comment of comments.slice(index)) {
    if (line > 0 && file.lineOf(comment.start) !== line) break;
    if (file.textBefore(comment.start).trim() !== "") return file.lineOf(comment.start);
    line = file.lineOf(comment.end - 1);
    if (/[^\s\\]/.test(file.text.slice(comment.end, file.line(line).end))) return line;
    line += 1;
  }
  return line;
}
