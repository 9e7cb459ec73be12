import { type CythonNode, positionalArguments, prefixOf, stringValue } from "../../parsers/cython/index.ts";
import { type Fix, quote, replace } from "../../src/core/index.ts";
import { defineHygieneRule } from "./shared/define.ts";

const CHARACTER = /\\(?:x\w{2}|u\w{4}|U\w{8}|N\{[^}]*\}|[0-7]{1,3}|.)|./gsu;
const REPLACEMENTS: Readonly<Record<string, string>> = { lstrip: "removeprefix", rstrip: "removesuffix" };

function repeatsCharacter(string: CythonNode): boolean {
  const content = stringValue(string) ?? "";
  const characters = prefixOf(string).includes("r") ? [...content] : (content.match(CHARACTER) ?? []);
  return new Set(characters).size < characters.length;
}

function fixFor(method: CythonNode): Fix | undefined {
  const name = REPLACEMENTS[method.text];
  return name
    ? { title: `Call ${quote(name)}`, edits: [replace(method, name)], unsafeBecause: "the result changes" }
    : undefined;
}

export default defineHygieneRule({
  id: "hygiene/repeated-strip-characters",
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "`strip`, `lstrip` or `rstrip` with a string that repeats a character.",
    why: 'These methods take a set of characters, not a prefix or suffix. `"text.txt".rstrip(".txt")` is `"te"`.',
    exempt: ["Strings in which each character is different."],
    fix: "Unsafe: calls `removeprefix` or `removesuffix`, which need Python 3.9. There is none for `strip`.",
    bad: { "mod.pyx": 'def stem(name):\n    return name.rstrip(".txt")\n' },
    good: { "mod.pyx": 'def stem(name):\n    return name.removesuffix(".txt")\n' },
  },
  triggers: /strip\b/,
  visit: {
    call(call, { report }) {
      const method = call.field("function")?.field("attribute");
      const [characters, other] = positionalArguments(call);
      if (!method || !/^[lr]?strip$/.test(method.text) || !characters || other || !repeatsCharacter(characters)) return;
      report({
        at: characters,
        anchor: call.start,
        message: `${quote(method.text)} removes any of these characters, in any order, and one of them is repeated.`,
        advice: "Use `removeprefix` or `removesuffix` for a whole string, or list each character once.",
        fix: fixFor(method),
        noFixBecause: "it is not clear which end was meant",
      });
    },
  },
});
