import { basename, dirname, extname } from "node:path";
import { groupBy, isInside, oncePer, type Project, projectFact, relativePath } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { filesReaching } from "../preprocessor/includes.ts";
import { BUILD_FILE, type BuildFile, buildFact, buildFilesMatching, SCRIPT } from "./build-files.ts";
import { isHeader } from "./project-files.ts";

/** A source as a build file names it, perhaps with wildcards and variables. */
export interface SourcePattern {
  /** The file's name, if it has neither. */
  readonly name: string | undefined;
  matches(path: string): boolean;
}

const SOURCE_EXTENSION = /\.(?:cu|cpp|cc|cxx)\b/i;
const VARIABLE = /\$?\{[^{}]*\}|\$\([^()]*\)|@\w+@|\$[\w*<@]+|%s?|\*+/g;
const OWN_FOLDER = /(?<![\w./})*])(?:\.|\$\{CMAKE_CURRENT_(?:SOURCE|LIST)_DIR\})\/(?!\.\.)/g;
/** The paths in other build files are relative to whichever file includes them. */
const RULES_ITS_FOLDER = /(?:^|[\\/])(?:CMakeLists\.txt|meson\.build|(?:GNUm|[Mm])akefile|BUILD(?:\.bazel)?)$/;

export function sourcePatternsIn({ path, text }: BuildFile): SourcePattern[] {
  const words = new Set(
    text
      .replace(OWN_FOLDER, "")
      .replace(VARIABLE, "*")
      .match(/[\w.*/+-]+/g),
  );
  return [...words].flatMap((word) =>
    /\.(?:cu|cpp|cc|cxx|c\*)$|\w\/\*(?:\.\*)?$/i.test(word) ? patternOf(word, path) : [],
  );
}

function patternOf(word: string, buildFile: string): SourcePattern {
  const parts = word.split("/");
  const written = parts.pop() ?? "";
  // A bare extension is added to a name that is computed.
  const name = written.replace(/^\./, "*.");
  const known = parts.slice(parts.findLastIndex((part) => /^\.*$|\*/.test(part)) + 1);
  const isBelow = known.length === parts.length && RULES_ITS_FOLDER.test(buildFile);
  const isGlob = name.includes("*");
  const ending = [...known, `${isGlob ? "*" : ""}${name}`].join("/");
  let pattern: RegExp | undefined;
  return {
    name: isGlob ? undefined : name,
    matches(path) {
      pattern ??= new RegExp(`(?:^|/)${ending.replace(/[.+]/g, "\\$&").replace(/\*+/g, ".*")}$`);
      return (!isBelow || isInside(dirname(buildFile), path)) && pattern.test(path.replaceAll("\\", "/"));
    },
  };
}

const patternsByName = projectFact((project: Project) =>
  groupBy([...buildFilesMatching(project, BUILD_FILE, SOURCE_EXTENSION)].flatMap(sourcePatternsIn), ({ name }) => name),
);

/** Whether some build file names this source, or has a pattern that fits it. */
export function isNamedByBuild(project: Project, path: string): boolean {
  const byName = patternsByName(project);
  return [basename(path), undefined].some((name) => byName.get(name)?.some((pattern) => pattern.matches(path)));
}

const listsFolders = buildFact(
  /aux_source_directory|\b(?:walk|listdir|iterdir|scandir)\s*\(|\b[ir]?glob\s*\((?!.*\.c)|\$\(shell find\b/i,
);

/** A source that nothing includes and no build file or script names, in a project whose build names others. */
export const isLeftOutOfBuild = oncePer((model: CppModel): boolean => {
  const { project, file } = model;
  if (isHeader(file) || !SOURCE_EXTENSION.test(extname(file.path)) || isNamedByBuild(project, file.path)) return false;
  const [topFolder] = relativePath(project.root, file.path).split("/");
  const isBuiltNeighbour = (path: string) =>
    relativePath(project.root, path).startsWith(`${topFolder}/`) && isNamedByBuild(project, path);
  if (listsFolders(project) || !project.files(SOURCE_EXTENSION).some(isBuiltNeighbour)) return false;
  // Make finds a source by the name of its object or program.
  const stem = new RegExp(
    `\\b${basename(file.path, extname(file.path)).replace(/\W/g, "\\$&")}(?:\\.o(?:bj)?)?(?![\\w./])`,
  );
  const whole = new RegExp(`\\b${basename(file.path).replace(/\W/g, "\\$&")}\\b`);
  const [, includer] = filesReaching(model);
  const [maker] = buildFilesMatching(project, /[Mm]akefile[^\\/]*$|\.mk$/, stem);
  const [script] = buildFilesMatching(project, SCRIPT, whole);
  return !includer && !maker && !script;
});
