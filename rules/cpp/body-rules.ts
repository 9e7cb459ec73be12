import type { CppModel } from "../../parsers/cpp/model.ts";
import type { Rule } from "../../src/rule.ts";
import floatMinAsLowest from "./float-min-as-lowest.ts";
import reduceIntInit from "./reduce-int-init.ts";

export const cppBodyRules: readonly Rule<CppModel>[] = [floatMinAsLowest, reduceIntInit];
