import { Chalk } from "chalk";
import type { Severity } from "../core/rule.ts";

export type Colors = Record<Severity | "strong" | "faint", (text: string) => string>;

const plain = (text: string) => text;
const NO_COLORS: Colors = { error: plain, warning: plain, info: plain, strong: plain, faint: plain };

/** Leaves chalk unloaded where no colour can show, since every hook run pays for start-up. */
export function terminalColors(): Colors {
  if (process.env.NO_COLOR || !(process.stdout.isTTY || process.env.FORCE_COLOR)) return NO_COLORS;
  const chalk = new Chalk();
  return {
    error: chalk.bold.red,
    warning: chalk.bold.yellow,
    info: chalk.bold.cyan,
    strong: chalk.bold,
    faint: chalk.blue,
  };
}
