import type { Host } from "../src/core/index.ts";
import { cython, pureMode } from "./cython/index.ts";
import { cudaInStrings, cudaTemplates } from "./embedded/index.ts";

/** The kinds of file that may hold code which their names do not show. */
export const hosts: readonly Host[] = [cudaInStrings, cudaTemplates, pureMode(cython)];
