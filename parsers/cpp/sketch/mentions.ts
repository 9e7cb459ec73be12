import type { CppModel } from "../model.ts";

/** From the most frequent in C++ to the rarest. Any other character is rarer still. */
const BY_FREQUENCY = "et_saniroclu:dpmfhgbvyxwk";
/** The engine finds a piece of up to this length by jumping from one of its first characters to the next. */
const LONGEST_PIECE = 6;
const SHORTEST_PIECE = 3;

function rarestStart(word: string): number {
  const ranks = [...word.slice(0, 1 - SHORTEST_PIECE)].map((character) => BY_FREQUENCY.indexOf(character) >>> 0);
  return ranks.indexOf(Math.max(...ranks));
}

/** A test of whether a file's text holds any of these words, several times as fast as a search for a pattern. */
export function mentionsAny(...words: string[]): (model: CppModel) => boolean {
  const searches = words.map((word) => {
    const start = rarestStart(word);
    return { word, start, piece: word.slice(start, start + LONGEST_PIECE) };
  });
  return ({ file: { text } }) =>
    searches.some(({ word, start, piece }) => {
      let at = text.indexOf(piece, start);
      while (at >= 0 && !text.startsWith(word, at - start)) at = text.indexOf(piece, at + 1);
      return at >= 0;
    });
}
