// Control flow, dataflow and summaries, for any language. A language adds its lowering and its variables.
export * from "./assumptions.ts";
export * from "./builder.ts";
export * from "./dominance.ts";
export * from "./graph.ts";
export * from "./paths.ts";
export * from "./solver.ts";
export * from "./summaries.ts";
export * from "./variables.ts";
