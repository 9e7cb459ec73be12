// What is known of a whole project. In a large one it is costly to find, so it outlives the models.
import { remember } from "./collections.ts";
import type { FileModel, Language } from "./language.ts";
import type { Project } from "./project.ts";
import type { SourceFile } from "./source-file.ts";

/** Computes once for each project, and for each word if it takes one. The answer must hold no file, model or node. */
export function projectFact<T>(compute: (project: Project, word: string) => T): (project: Project, word?: string) => T {
  return (project, word = "") => project.recall(compute, word, () => compute(project, word));
}

/** The same, from whichever of the project's files asks first. */
export function projectFactFrom<Model extends FileModel, T>(compute: (model: Model) => T): (model: Model) => T {
  return (model) => model.project.recall(compute, "", () => compute(model));
}

/**
 * The models of those candidates that pass a test, which must look at nothing but its own file. A large project keeps no
 * model of the others.
 */
export function sieve<Model extends FileModel>(
  candidates: (project: Project, word: string) => readonly string[],
  test: (model: Model, word: string) => unknown,
): (project: Project, language: Language<Model>, word?: string) => Model[] {
  return (project, language, word = "") => {
    const passes = (path: string) => {
      const model = project.peek(language, path);
      return model && test(model, word);
    };
    const paths = project.recall(test, word, () => candidates(project, word).filter(passes));
    return paths.flatMap((path) => project.model(language, path) ?? []);
  };
}

/** Each of the project's `files` in turn, for a search that keeps none. */
export function* textsOf(project: Project, files: RegExp): Generator<SourceFile> {
  for (const path of project.files(files)) {
    const file = project.glance(path);
    if (file) yield file;
  }
}

export function someTextMatches(project: Project, files: RegExp, pattern: RegExp): boolean {
  for (const { text } of textsOf(project, files)) if (pattern.test(text)) return true;
  return false;
}

/** The paths of the project's `files`, by each word that `wordsIn` finds in them. */
export function pathsByWord(
  project: Project,
  files: RegExp,
  wordsIn: (file: SourceFile) => Iterable<string>,
): ReadonlyMap<string, readonly string[]> {
  const byWord = new Map<string, string[]>();
  for (const file of textsOf(project, files)) {
    for (const word of wordsIn(file)) {
      const paths = byWord.get(word) ?? remember(byWord, detached(word), () => []);
      if (paths.at(-1) !== file.path) paths.push(file.path);
    }
  }
  return byWord;
}

/** A long part of a string would keep all of that in memory. */
function detached(word: string): string {
  return word.length < 13 ? word : ` ${word}`.slice(1);
}

/** The first group of each match. */
export function capturesOf(pattern: RegExp, text: string): string[] {
  return Array.from(text.matchAll(pattern), ([, captured = ""]) => captured);
}
