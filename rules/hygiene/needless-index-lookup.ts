import { type CythonNode, calleeName, isWritten, statementOf } from "../../parsers/cython/index.ts";
import { quote, replace } from "../../src/core/index.ts";
import { defineHygieneRule } from "./shared/define.ts";

/** The places in a loop's body that read `sequence[index]`, if nothing there assigns to it, the index or the item. */
function lookupsIn(loop: CythonNode, sequence: CythonNode, index: CythonNode, item: CythonNode): CythonNode[] {
  const { model, extent } = statementOf(loop);
  const usesOfName = ({ text }: CythonNode) =>
    model
      .identifiers(text, { start: sequence.end, end: extent.end })
      .filter(({ fieldName }) => fieldName !== "attribute");
  const isChanged = (use: CythonNode) => isWritten(use) || use.closest("delete_statement") !== undefined;
  if ([sequence, index, item].flatMap(usesOfName).some(isChanged)) return [];
  return usesOfName(sequence).flatMap(({ parent, fieldName }) => {
    if (fieldName !== "value" || !parent?.is("subscript")) return [];
    const isLookup = parent.children.length === 2 && parent.children[1]?.text === index.text;
    return isLookup && !parent.parent?.is("address_of") ? parent : [];
  });
}

export default defineHygieneRule({
  id: "hygiene/needless-index-lookup",
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "`items[i]` in a loop over `enumerate(items)`, which already has the item.",
    why: "The lookup repeats work, and hides that it is the loop's own item.",
    exempt: ["Loops that assign to the sequence, its elements or the loop's variables, and `enumerate` with a start."],
    fix: "Unsafe: uses the loop's variable, which differs if a call has changed the sequence.",
    bad: { "mod.pyx": "def show(names):\n    for i, name in enumerate(names):\n        print(i, names[i])\n" },
    good: { "mod.pyx": "def show(names):\n    for i, name in enumerate(names):\n        print(i, name)\n" },
  },
  triggers: /enumerate/,
  visit: {
    for_statement(loop, { report }) {
      const call = loop.field("right");
      const [sequence, start] = call?.field("arguments")?.children ?? [];
      const [index, item] = loop.field("left")?.children ?? [];
      if (!sequence?.is("identifier") || start || !index?.is("identifier") || !item?.is("identifier")) return;
      if (calleeName(call) !== "builtins.enumerate") return;
      for (const lookup of lookupsIn(loop, sequence, index, item)) {
        report({
          at: lookup,
          message: `${quote(lookup.text)} looks up what the loop already has as ${quote(item.text)}.`,
          advice: `Use ${quote(item.text)}.`,
          fix: {
            title: `Use ${quote(item.text)}`,
            edits: [replace(lookup, item.text)],
            unsafeBecause: "a call may have changed the sequence",
          },
        });
      }
    },
  },
});
