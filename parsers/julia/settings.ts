import { defineSetting, listOf, positiveInteger, text } from "../../src/core/index.ts";

export const MAX_RANK = defineSetting({
  key: "julia.max-rank",
  description: "The highest rank at which an `@nloops` nest counts as bounded.",
  example: "6",
  read: positiveInteger,
  default: 8,
});

export const THREAD_MACROS = defineSetting<readonly string[]>({
  key: "julia.thread-macros",
  description: "The project's own wrappers of `Threads.@threads`. Their loops are checked for races too.",
  example: '["@threaded"]',
  read: listOf((value, key) => `@${text(value, key).split(/[@.]/).at(-1)}`),
  default: [],
});
