const QUIET_MILLISECONDS = 1000;
const MILLISECONDS_BETWEEN_UPDATES = 100;
const ERASE_LINE = "\r\x1b[K";

let isShown = false;

/** On a terminal, counts the files of a run that takes more than a second. */
export function progressMeter(): ((done: number, total: number) => void) | undefined {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return undefined;
  let nextUpdate = QUIET_MILLISECONDS;
  return (done, total) => {
    if (performance.now() < nextUpdate) return;
    nextUpdate = performance.now() + MILLISECONDS_BETWEEN_UPDATES;
    isShown = true;
    process.stderr.write(`${ERASE_LINE}Checking file ${done} of ${total}`);
  };
}

export function eraseProgress(): void {
  if (isShown) process.stderr.write(ERASE_LINE);
  isShown = false;
}
