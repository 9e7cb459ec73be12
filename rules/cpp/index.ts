import type { Rule } from "../../src/rule.ts";
import { cppBodyRules } from "./body-rules.ts";

export const cppRules: readonly Rule[] = [...cppBodyRules];
