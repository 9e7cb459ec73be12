import type { Location } from "./source-file.ts";

/** Replaces a stretch of one file. `text` uses `\n`; the fixer writes the file's own line ends. */
export interface Edit extends Location {
  readonly text: string;
  /** Insertions at one place that each have a key do not clash: they are made together, in its order. */
  readonly sortKey?: string;
}

export function replace({ file, start, end }: Location, text: string): Edit {
  return { file, start, end, text };
}

export function insertBefore({ file, start }: Location, text: string): Edit {
  return replace(file.at(start), text);
}

export function insertAfter({ file, end }: Location, text: string): Edit {
  return replace(file.at(end), text);
}

/** Wraps with two insertions, so that other fixes can still edit what lies between. */
export function surround(target: Location, before: string, after: string): Edit[] {
  return [insertBefore(target, before), insertAfter(target, after)];
}

/** Adds a line above the one where `target` starts, indented like it. */
export function insertLineAbove({ file, start }: Location, line: string): Edit {
  return insertBefore(file.lineAround(start), `${file.indentAt(start)}${line}\n`);
}

/** Deletes `target`, and its lines too if nothing else stands on them. */
export function remove(target: Location): Edit {
  const { file, start, end } = target;
  const lineEnd = file.lineAround(end).end;
  const isAlone = `${file.textBefore(start)}${file.text.slice(end, lineEnd)}`.trim() === "";
  if (!isAlone) return replace(target, "");
  return replace(file.at(file.lineAround(start).start, Math.min(lineEnd + 1, file.text.length)), "");
}
