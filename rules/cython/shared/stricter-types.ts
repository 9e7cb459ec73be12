import {
  assignsToConstant,
  type CythonModel,
  type CythonNode,
  missingPostfixOf,
  passesFormattedText,
} from "../../../parsers/cython/index.ts";
import { quote, type RuleContext } from "../../../src/core/index.ts";

export function checkCall(call: CythonNode, { report }: RuleContext<CythonModel>): void {
  const operator = missingPostfixOf(call);
  if (operator) {
    report({
      at: call,
      message: `The class declares only the prefix form of ${quote(operator)}, so Cython 3 does not compile this.`,
      advice: `Declare ${quote(`${operator}(int)`)} too, or use the prefix form.`,
      noFixBecause: "the C++ class may lack the postfix form",
    });
  }
  if (passesFormattedText(call)) {
    report({
      at: call,
      message: "Cython 3 knows that `format` gives a `str`, and does not compile this as a `char*`.",
      advice: "Encode the text, and keep the bytes in a variable while C uses them.",
      noFixBecause: "only the author knows the encoding",
    });
  }
}

export function checkConstant(declarator: CythonNode, { report }: RuleContext<CythonModel>): void {
  if (!assignsToConstant(declarator)) return;
  report({
    at: declarator,
    message: "Today's Cython takes this for an assignment to a constant, and does not compile it.",
    advice: "Leave the value out, since the header gives it.",
    noFixBecause: "the header may not declare the name",
  });
}
