import { oncePer } from "../core/collections.ts";
import type { SourceFile } from "../core/source-file.ts";
import type { Finding } from "../engine/result.ts";

/** The code around a finding, without white space. It tells a line that moved from an equal line in unrelated code. */
export interface Surroundings {
  /** The name of the function that holds the line, or that the line declares. */
  readonly owner: string;
  readonly above: string;
  readonly below: string;
}

/** It has a word, and is neither a comment nor a directive. */
const TELLING = /^(?!\s*(?:#|\/[/*]|\*\s|end\s*$)).*\w/;
const CALLED_NAME = /([\p{L}\p{N}_!]+)\s*\(/gu;

/** Like git's hunk headers, it goes by indentation, which needs no parse of a version that may be broken. */
const surroundingsByLine = oncePer((file: SourceFile): Surroundings[] => {
  const lines = file.text.split("\n");
  const telling = lines.filter((line) => TELLING.test(line)).map((line) => line.replace(/\s/g, ""));
  let passed = 0;
  let heading = { name: "", indent: 0 };
  return lines.map((line) => {
    const above = telling[passed - 1] ?? "";
    if (TELLING.test(line)) {
      passed += 1;
      const indent = line.search(/\S/);
      const isInside = heading.name !== "" && (indent > heading.indent || line[indent] === ")");
      if (!isInside) heading = { name: Array.from(line.matchAll(CALLED_NAME), ([, name]) => name).join(), indent };
    }
    return { owner: heading.name, above, below: telling[passed] ?? "" };
  });
});

export function surroundingsOf({ file, start }: Finding): Surroundings {
  return surroundingsByLine(file)[file.lineOf(start) - 1] as Surroundings;
}
