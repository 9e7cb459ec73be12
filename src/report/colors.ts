import type { Severity } from "../rule.ts";

export type Colors = Record<Severity | "strong" | "faint", (text: string) => string>;

const plain = (text: string) => text;
export const NO_COLORS: Colors = { error: plain, warning: plain, info: plain, strong: plain, faint: plain };

/** chalk is loaded only where colour can show, since every hook run pays for start-up. */
export async function terminalColors(): Promise<Colors> {
  if (process.env.NO_COLOR || !(process.stdout.isTTY || process.env.FORCE_COLOR)) return NO_COLORS;
  const { default: chalk } = await import("chalk");
  return {
    error: chalk.bold.red,
    warning: chalk.bold.yellow,
    info: chalk.bold.cyan,
    strong: chalk.bold,
    faint: chalk.blue,
  };
}
