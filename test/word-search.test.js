import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { SourceFile } from "../src/core/source-file.ts";
import { WordSearch } from "../src/workspace/word-search.ts";

const stringOf = (characters, limits) => fc.string({ unit: fc.constantFrom(...characters), ...limits });

test("a search gives the files that have the word, before and after the index is built", () => {
  const words = fc.uniqueArray(stringOf("abc_1", { minLength: 1, maxLength: 3 }), { minLength: 40, maxLength: 60 });
  const texts = fc.array(stringOf("abc_1 (é\n", { maxLength: 900, size: "max" }), { maxLength: 30, size: "max" });
  const agrees = (sought, contents) => {
    const files = contents.map((text, index) => new SourceFile(`/${index}`, text));
    const search = new WordSearch(files);
    for (const word of sought) {
      const expected = files.filter(({ text }) => text.split(/\W+/).includes(word)).map(({ path }) => path);
      assert.deepEqual(search.pathsWith(word), expected);
    }
  };
  fc.assert(fc.property(words, texts, agrees), { seed: 1, numRuns: 30 });
});
