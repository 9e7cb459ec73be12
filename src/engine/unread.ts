import { uniqueBy } from "../core/collections.ts";
import { causeOf } from "../core/errors.ts";
import type { FileModel, Unread } from "../core/language.ts";
import type { Region } from "../core/region.ts";
import type { SourceFile } from "../core/source-file.ts";
import { inWholeFile, Unit } from "../core/unit.ts";
import { engineFinding, type Finding, type UnreadLines } from "./result.ts";

const UNREAD_CODE = "extlint/unread-code";

/** The faults of the outline and of these regions. */
export function allErrors(model: FileModel, regions: Iterable<Region>): Unread[] {
  return [...model.unread(), ...[...regions].flatMap((region) => region.tree.errors)];
}

/** What could not be read in one file. */
export class UnreadLog {
  private readonly stretches: Unread[] = [];
  private readonly losses: Finding[] = [];

  constructor(private readonly file: SourceFile) {}

  add(stretch: Unread): void {
    this.stretches.push(stretch);
  }

  addErrors(model: FileModel, regions: Iterable<Region>): void {
    const { file } = model;
    const located = (fault: Unread) => ({ ...inWholeFile(file.at(fault.start, fault.end)), reason: fault.reason });
    for (const error of allErrors(model, regions)) this.add(located(error));
    const isPart = file instanceof Unit && !file.isRewritten;
    const rest = isPart
      ? undefined
      : model
          .unread()
          .map(located)
          .find((fault) => takesTheRest(this.file, fault));
    if (rest) this.lose(rest, "The rest of this file was not checked", "Mend the code, or else exclude the file.");
  }

  addWholeFile(stretch: Unread): void {
    this.add(stretch);
    this.lose(stretch, "This file was not checked", "Mend the file, or else exclude it.");
  }

  addCrash(culprit: string, error: unknown): void {
    const cause = process.env.EXTLINT_DEBUG && error instanceof Error ? String(error.stack) : causeOf(error);
    const stretch = { start: 0, end: 0, reason: `${culprit} failed on this file: ${cause}` };
    this.add(stretch);
    this.lose(stretch, "This file was not checked in full", "Please report it, and suppress this finding meanwhile.");
  }

  /** In order, once for each range of lines. */
  lines(): UnreadLines[] {
    const { file } = this;
    const all = this.stretches
      .toSorted((a, b) => a.start - b.start)
      .map(({ start, end, reason }) => {
        return { path: file.path, line: file.lineOf(start), endLine: file.lineOf(Math.max(start, end - 1)), reason };
      });
    return uniqueBy(all, ({ line, endLine }) => `${line} ${endLine}`);
  }

  /** A finding if so much was lost that the file must not pass. */
  findings(): Finding[] {
    return this.losses.slice(0, 1);
  }

  private lose({ start, reason }: Unread, what: string, advice: string): void {
    const at = this.file.at(start, this.file.lineAround(start).end);
    this.losses.push(engineFinding(UNREAD_CODE, at, `${what}: ${reason}.`, advice));
  }
}

function takesTheRest(file: SourceFile, { start, end }: Unread): boolean {
  const last = file.text.trimEnd().length;
  return end >= last && file.lineOf(start) < file.lineOf(last);
}
