import type { CppModel } from "../../parsers/cpp/model.ts";
import type { Rule } from "../../src/rule.ts";

export const cudaBodyRules: readonly Rule<CppModel>[] = [];
