import { diffArrays } from "diff";
import type { SourceFile } from "../core/source-file.ts";
import type { Finding } from "../engine/result.ts";
import { identityOf, pairOff } from "./fingerprint.ts";
import { type Surroundings, surroundingsOf } from "./surroundings.ts";

/** Past this many changed lines, a file counts as rewritten. */
const MAX_EDIT_LENGTH = 5000;

/** Pairs one file's findings with those of its earlier version, and returns the new ones and the vanished ones. */
export function subtract(now: readonly Finding[], before: readonly Finding[]): [Finding[], Finding[]] {
  if (!now[0] || !before[0]) return [[...now], [...before]];
  const [placesNow, placesBefore] = placesOfLines(now[0].file, before[0].file);
  const inPlace = (places: readonly number[], keyOf: KeyOf) => (finding: Finding) => {
    const place = places[finding.file.lineOf(finding.start) - 1];
    return place === undefined ? undefined : `${place} ${keyOf(finding)}`;
  };
  const inPlaceBy = (keyOf: KeyOf): [KeyOf, KeyOf] => [inPlace(placesNow, keyOf), inPlace(placesBefore, keyOf)];
  // Lines that stayed go first: of two equal lines, the added one is the new finding.
  const moved = pairAlike([now, before], inPlaceBy(identityOf), [["owner"], ["above"], ["below"]]);
  const edited = pairAlike(moved, [identityOf, identityOf], [["owner"], ["above", "below"]]);
  return pairAlike(edited, inPlaceBy(subjectOf), [["owner"], ["above"], ["below"]]);
}

/** Of the findings that are new in their files, those that did not move there from another with the code around them. */
export function withoutMoved(added: readonly Finding[], vanished: readonly Finding[]): Finding[] {
  const likenesses = [
    ["owner", "above"],
    ["owner", "below"],
    ["above", "below"],
  ] as const;
  return pairAlike([added, vanished], [identityOf, identityOf], likenesses)[0];
}

type KeyOf = (finding: Finding) => string | undefined;

/** Pairs off findings with equal keys that also share one of the likenesses: an equal line alone proves nothing. */
function pairAlike(
  [now, before]: readonly [readonly Finding[], readonly Finding[]],
  [keyNow, keyBefore]: [KeyOf, KeyOf],
  likenesses: readonly (readonly (keyof Surroundings)[])[],
): [Finding[], Finding[]] {
  let left: [Finding[], Finding[]] = [[...now], [...before]];
  for (const parts of likenesses) {
    const withParts = (keyOf: KeyOf) => (finding: Finding) => {
      const key = keyOf(finding);
      return key && [key, ...parts.map((part) => surroundingsOf(finding)[part])].join("\0");
    };
    left = pairOff(left, withParts(keyNow), withParts(keyBefore));
  }
  return left;
}

/** What a finding is about, which an edit elsewhere on its line leaves alone. */
function subjectOf(finding: Finding): string {
  return `${finding.rule} ${finding.file.slice(finding).replace(/\s/g, "")} ${finding.message.replace(/\blines? \d+/g, "")}`;
}

/** A number for each line of both versions: equal for a line that stayed, and for lines that replaced each other. */
function placesOfLines(now: SourceFile, before: SourceFile): [number[], number[]] {
  const places: [number[], number[]] = [[], []];
  let place = 0;
  for (const { added, removed, count } of diffLines(before, now) ?? []) {
    for (let line = 0; line < count; line++) {
      const stayed = !added && !removed;
      if (stayed) place += 1;
      if (!removed) places[0].push(place);
      if (!added) places[1].push(place);
      if (stayed) place += 1;
    }
  }
  return places;
}

/** The runs of lines that stayed, went and came, apart from their indentation. Nothing if the file was rewritten. */
export function diffLines(before: SourceFile, now: SourceFile) {
  const linesOf = (file: SourceFile) => file.text.split("\n").map((line) => line.trim());
  return diffArrays(linesOf(before), linesOf(now), { maxEditLength: MAX_EDIT_LENGTH });
}
