import { type Project, projectFact, textsOf } from "../../../src/core/index.ts";

export const BUILD_FILE =
  /(?:^|[\\/])(?:CMakeLists\.txt|meson\.build|setup\w*\.py|build\w*\.py|pyproject\.toml|(?:GNUm|[Mm])akefile|BUILD)$|\.(?:cmake|mk|bazel|bzl)$/;

/** Where else compiler flags are kept. There may be thousands of these. */
export const SCRIPT = /\.(?:py|sh|bat|ya?ml|in|rs|lua|vcxproj|props|bazelrc)$|(?:^|[\\/])[Mm]akefile[^\\/]*$/;

export const BUILD_INPUTS = new RegExp(`${BUILD_FILE.source}|${SCRIPT.source}`);

export interface BuildFile {
  readonly path: string;
  /** Without comments. */
  readonly text: string;
}

function withoutComments(text: string): string {
  return text.replace(/(?:^|[ \t])#.*/gm, "");
}

/** Those of the project's `files` that match `pattern` outside their comments. They are read only as far as asked. */
export function* buildFilesMatching(project: Project, files: RegExp, pattern: RegExp): Generator<BuildFile> {
  for (const { path, text: whole } of textsOf(project, files)) {
    if (!pattern.test(whole)) continue;
    const text = withoutComments(whole);
    if (pattern.test(text)) yield { path, text };
  }
}

/** Whether any of the project's `files` matches `pattern`. */
export function buildFact(pattern: RegExp, files = BUILD_FILE): (project: Project) => boolean {
  return projectFact((project) => !buildFilesMatching(project, files, pattern).next().done);
}
