import { displayPath } from "../core/paths.ts";

const CONTROL_CHARACTERS = /(?!\t)[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

/** Users' text, made unable to move a terminal's cursor, start a line, or issue a command in a CI log. */
export function printable(text: string): string {
  return text.replace(CONTROL_CHARACTERS, "\uFFFD").replaceAll("##[", "##\u200B[");
}

export function printablePath(path: string): string {
  return printable(displayPath(path)).replace(/^(?=\s*::)/, "./");
}
