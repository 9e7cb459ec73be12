// What languages and rules build on.
export * from "./collections.ts";
export * from "./edit.ts";
export * from "./language.ts";
export * from "./limits.ts";
export * from "./paths.ts";
export * from "./project.ts";
export * from "./region.ts";
export * from "./rule.ts";
export * from "./setting.ts";
export * from "./shortcuts.ts";
export * from "./source-file.ts";
export * from "./syntax/blank.ts";
export * from "./syntax/grammar.ts";
export * from "./syntax/node.ts";
export * from "./syntax/parentheses.ts";
export * from "./unit.ts";
export * from "./wording.ts";
