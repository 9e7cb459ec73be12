/** How a run tunes V8. Each entry has the flags to set, and those that restore the defaults. */
export function v8Tunings(): { readonly set: string; readonly undo: string }[] {
  return [
    // In a run of a second or two, thorough optimisation costs more than it gains. Exit would even wait seconds
    // for a grammar's huge lexer to be optimised.
    { set: "--liftoff-only", undo: "--no-liftoff-only --wasm-tier-up --wasm-dynamic-tiering" },
    { set: "--no-turbo-inlining", undo: "--turbo-inlining" },
    // Node 20 spends a fifth of a run optimising code that is barely warm. Later versions do not know this flag.
    ...(process.version.startsWith("v20.")
      ? [{ set: "--interrupt-budget=500000", undo: "--interrupt-budget=67584" }]
      : []),
    // By default the heap may grow to four times what is alive, which takes a long run past a gigabyte.
    { set: "--heap-growing-percent=50", undo: "--heap-growing-percent=0" },
  ];
}
