import { setFlagsFromString } from "node:v8";

const tunings = () => [
  // In a run of a second or two, thorough optimisation costs more than it gains. Exit would even wait seconds
  // for a grammar's huge lexer to be optimised.
  { set: "--liftoff-only", undo: "--no-liftoff-only --wasm-tier-up --wasm-dynamic-tiering" },
  { set: "--no-turbo-inlining", undo: "--turbo-inlining" },
  // Node 20 spends a fifth of a run optimising code that is barely warm. Later versions do not know this flag.
  ...(process.version.startsWith("v20.")
    ? [{ set: "--interrupt-budget=500000", undo: "--interrupt-budget=67584" }]
    : []),
  // The young generation starts tiny, and a short run would collect it a dozen times on its way to full size.
  ...(/^v2[02]\./.test(process.version)
    ? [{ set: "--semi-space-growth-factor=16", undo: "--semi-space-growth-factor=2" }]
    : []),
  // Nearly all that a short run keeps stays alive, so a full collection finds nothing.
  { set: "--heap-growing-percent=300", undo: "--heap-growing-percent=0" },
];

/** Call it late: V8 takes cached code, Node's own too, only under the flags that it was written with. */
export function tuneV8(): void {
  for (const { set } of tunings()) setFlagsFromString(set);
}

export function restoreV8(): void {
  for (const { undo } of tunings()) setFlagsFromString(undo);
}

let growthLimit = Infinity;

/** For a long run, whose heap would otherwise pass a gigabyte. A limit is never raised. */
export function limitHeapGrowth(percent: number): void {
  if (percent >= growthLimit) return;
  growthLimit = percent;
  setFlagsFromString(`--heap-growing-percent=${percent}`);
}
