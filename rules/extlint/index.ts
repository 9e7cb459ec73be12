import type { RuleInfo } from "../../src/core/index.ts";
import invalidSuppression from "./invalid-suppression.ts";
import unreadCode from "./unread-code.ts";
import unusedSuppression from "./unused-suppression.ts";

export const engineRules: readonly RuleInfo[] = [invalidSuppression, unreadCode, unusedSuppression];
