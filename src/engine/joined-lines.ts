import type { SourceFile, Span } from "../core/source-file.ts";

const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g;

/**
 * Gives the first of the lines that open parentheses or backslashes join to a line, such as those of one signature.
 * All the languages spell that alike. A block or an empty line ends the run, so a stray parenthesis costs little.
 */
export function joinedLines(file: SourceFile, comments: readonly Span[]): (line: number) => number {
  const firstLines = [0];
  let first = 1;
  let depth = 0;
  for (const text of withoutComments(file, comments).split("\n")) {
    const line = firstLines.push(first) - 1;
    const code = text.replace(STRING, "").trimEnd();
    depth += code.split("(").length - code.split(")").length;
    if (depth < 0 || /[{;]$/.test(code) || file.slice(file.line(line)).trim() === "") depth = 0;
    if (depth === 0 && !code.endsWith("\\")) first = line + 1;
  }
  return (line) => firstLines[line] ?? line;
}

function withoutComments({ text }: SourceFile, comments: readonly Span[]): string {
  const code = comments.map(
    ({ start, end }, index) => text.slice(comments[index - 1]?.end, start) + text.slice(start, end).replace(/./g, ""),
  );
  return code.join("") + text.slice(comments.at(-1)?.end);
}
