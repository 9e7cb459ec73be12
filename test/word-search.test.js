import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { WordIndex, WordPlaces, WordSearch } from "../src/core/word-search.ts";

const stringOf = (characters, limits) => fc.string({ unit: fc.constantFrom(...characters), ...limits });
const words = fc.uniqueArray(stringOf("abc_1", { minLength: 1, maxLength: 3 }), { minLength: 40, maxLength: 60 });

test("a word's places are the same before and after the index is built, also within a line", () => {
  const agrees = (sought, text) => {
    const places = new WordPlaces(text);
    const line = { start: text.indexOf("\n") + 1, end: text.length };
    for (const word of sought) {
      const expected = [...text.matchAll(/\w+/g)].filter(([found]) => found === word).map(({ index }) => index);
      assert.deepEqual(places.of(word), expected);
      assert.deepEqual(
        places.of(word, line),
        expected.filter((offset) => offset >= line.start),
      );
    }
  };
  fc.assert(fc.property(words, stringOf("abc_1 (é\n", { maxLength: 3000, size: "max" }), agrees), {
    seed: 1,
    numRuns: 30,
  });
});

test("a search gives the files that have the word, before and after the index is built", () => {
  const texts = fc.array(stringOf("abc_1 (é\n", { maxLength: 900, size: "max" }), { maxLength: 30, size: "max" });
  const agrees = (sought, contents) => {
    const files = contents.map((text) => ({ text }));
    const index = new WordIndex();
    // The second search finds some of its files in the index already.
    for (const searched of [files.filter((_, place) => place % 2), files]) {
      const search = new WordSearch(searched, ({ text }) => text, index);
      for (const word of sought) {
        const expected = searched.filter(({ text }) => text.split(/\W+/).includes(word));
        assert.deepEqual(search.holdersOf(word), expected);
      }
    }
  };
  fc.assert(fc.property(words, texts, agrees), { seed: 1, numRuns: 30 });
});

test("a file's name is found whole, with and without the index", () => {
  const texts = ['#include "a/util.h"', '#include "myutil.h"', "util.hpp", "util h", "2util.h util.h"];
  for (const isSlowToScan of [false, true]) {
    const search = new WordSearch(texts, (text) => text, new WordIndex(), isSlowToScan);
    assert.deepEqual(search.holdersOf("util.h"), [texts[0], texts[4]]);
  }
});
