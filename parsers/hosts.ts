import type { Host } from "../src/core/index.ts";

/** The kinds of file that may hold code which their names do not show. */
export const hosts: readonly Host[] = [];
