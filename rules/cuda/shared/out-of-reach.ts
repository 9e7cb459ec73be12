import { ANY_SOURCE, type CppModel, cpp, LINTED_FILE, offsetsOfMembers } from "../../../parsers/cpp/index.ts";
import { EMBEDDING_FILE, mayBeCodeAt, unitsOf } from "../../../parsers/embedded/index.ts";
import { count, type Location, PathPatterns, relativePath, spanAt, VENDORED_FOLDERS } from "../../../src/core/index.ts";

/** C++ that no rule runs on. */
const UNLINTED_CODE = /\.(?:hip|inc|h(?:pp)?\.in|cpp\.in)$/i;

export interface Place extends Location {
  /** From the project's root. */
  readonly path: string;
}

/**
 * Where one of `words` follows `scope::` in code that a fix does not reach: a kernel in a C++ string, a fragment in a
 * Python string, or a file that is not linted. CUDA that a string or a template holds whole counts unless `isEditable`.
 */
export function placesOutOfReach(
  model: CppModel,
  scope: string,
  words: { has(word: string): boolean },
  isEditable: (unit: CppModel, offset: number) => boolean = () => false,
): Place[] {
  const { project } = model;
  const vendored = new PathPatterns(VENDORED_FOLDERS);
  const paths = [ANY_SOURCE, EMBEDDING_FILE, UNLINTED_CODE].flatMap((files) => project.filesMentioning(files, scope));
  return [...new Set(paths)].flatMap((path) => {
    const file = project.read(path);
    // Only a raw string is likely to hold a kernel.
    if (!file || (LINTED_FILE.test(path) && !file.text.includes('R"')) || vendored.match(project.root, path)) return [];
    const isOutOfReach = (offset: number) => {
      if (EMBEDDING_FILE.test(path))
        return mayBeCodeAt(file, offset) && !unitsOf(project, path).some((unit) => isEditable(unit, offset));
      const outline = project.model(cpp, path)?.outline;
      if (!LINTED_FILE.test(path)) return outline?.isCode(offset);
      const literal = outline && spanAt(outline.lexical.literals, offset);
      return literal !== undefined && /^\w*R".*(?:__device__|__global__|#\s*include)/s.test(file.slice(literal));
    };
    return offsetsOfMembers(file.text, scope, words)
      .filter((offset) => !file.text.endsWith("cuda::", offset) && isOutOfReach(offset))
      .map((offset) => ({ ...file.at(offset), path: relativePath(project.root, path) }));
  });
}

const MOST_NAMED = 3;

/** The first place in each of the first few files. */
export function listPlaces(places: readonly Place[]): string {
  const firsts = places.filter(({ path }, index) => path !== places[index - 1]?.path);
  const named = firsts.slice(0, MOST_NAMED).map(({ path, file, start }) => `${path}:${file.lineOf(start)}`);
  const rest = firsts.length - named.length;
  return named.join(", ") + (rest > 0 ? ` and in ${count(rest, "more file")}` : "");
}
