/** The lines of a file's new version that a patch shows, and so that a comment may name. */
export class DiffLines {
  /** Lines get the same number while no hunk ends and no deleted line lies between them. */
  private readonly stretches = new Map<number, number>();

  constructor(patch: string) {
    let line = 0;
    let stretch = 0;
    for (const text of patch.split("\n")) {
      const start = /^@@ -\d+(?:,\d+)? \+(\d+)/.exec(text)?.[1];
      if (start !== undefined) line = Number(start);
      if (start !== undefined || text.startsWith("-")) stretch += 1;
      else if (text.startsWith("diff ")) line = 0;
      else if (line > 0 && /^[ +]/.test(text)) this.stretches.set(line++, stretch);
    }
  }

  has(line: number): boolean {
    return this.stretches.has(line);
  }

  /** GitHub rejects a range that spans hunks, and cannot commit a suggestion over deleted lines. */
  canSuggest(startLine: number, endLine: number): boolean {
    return this.has(startLine) && this.stretches.get(startLine) === this.stretches.get(endLine);
  }
}
