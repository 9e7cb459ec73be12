import type { Rule } from "../../src/rule.ts";
import bannedName from "./banned-name.ts";
import { cppBodyRules } from "./body-rules.ts";
import stdInjection from "./std-injection.ts";

export const cppRules: readonly Rule[] = [stdInjection, bannedName, ...cppBodyRules];
