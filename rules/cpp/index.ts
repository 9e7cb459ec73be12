import type { Rule } from "../../src/core/index.ts";
import bannedName from "./banned-name.ts";
import floatMinAsLowest from "./float-min-as-lowest.ts";
import leakOnReturn from "./leak-on-return.ts";
import memoryLeak from "./memory-leak.ts";
import reduceIntInit from "./reduce-int-init.ts";
import stdInjection from "./std-injection.ts";
import useAfterFree from "./use-after-free.ts";

export const cppRules: readonly Rule[] = [
  bannedName,
  floatMinAsLowest,
  leakOnReturn,
  memoryLeak,
  reduceIntInit,
  stdInjection,
  useAfterFree,
];
