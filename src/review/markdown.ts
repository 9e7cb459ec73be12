import { printable } from "../report/printable.ts";

const ZERO_WIDTH_SPACE = "\u200B";

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

export function codeSpan(text: string): string {
  const ticks = "`".repeat(longestBacktickRun(text) + 1);
  const padding = ticks.length > 1 ? " " : "";
  return ticks + padding + printable(text) + padding + ticks;
}

export function fenced(info: string, text: string): string {
  const fence = "`".repeat(Math.max(3, longestBacktickRun(text) + 1));
  return `${fence}${info}\n${text}\n${fence}`;
}

/** A sentence as one line of Markdown. What it has in backticks stays code; nothing else can format, link or mention. */
export function prose(text: string): string {
  const parts = printable(text).split(/(?<!`)`([^`]+)`(?!`)/);
  return parts.map((part, index) => (index % 2 === 1 ? codeSpan(part) : plain(part))).join("");
}

function plain(text: string): string {
  return text
    .replace(/[\\`*_[\]~|$!]/g, "\\$&")
    .replace(/[&<>]/g, (character) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[character] as string)
    .replace(/[@#]|:(?=\S)|\bwww|\bGH(?=-)/gi, `$&${ZERO_WIDTH_SPACE}`);
}
