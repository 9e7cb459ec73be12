import { dirname, relative, sep } from "node:path";
import ignore, { type Ignore } from "ignore";

export function isInside(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** With forward slashes on every system. */
export function relativePath(from: string, to: string): string {
  const path = isInside(from, to) ? to.slice(from.length + Number(!from.endsWith(sep))) : relative(from, to);
  return sep === "/" ? path : path.replaceAll(sep, "/");
}

export function displayPath(path: string): string {
  return relativePath(process.cwd(), path) || ".";
}

/** `folder` and each folder above it, up to `top` or the root of the file system. */
export function foldersUpFrom(folder: string, top?: string): string[] {
  const parent = dirname(folder);
  return folder === top || parent === folder ? [folder] : [folder, ...foldersUpFrom(parent, top)];
}

/** Those of the paths that lie in the first of the folders to hold any. */
export function inNearest(folders: readonly string[], paths: readonly string[]): string[] {
  const nearest = folders.find((folder) => paths.some((path) => isInside(folder, path)));
  return paths.filter((path) => nearest !== undefined && isInside(nearest, path));
}

/** Patterns in the syntax of `.gitignore`. */
export class PathPatterns {
  private readonly matcher: Ignore | undefined;

  constructor(patterns: readonly string[]) {
    if (patterns.length > 0) this.matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);
  }

  /** True if a pattern matches, false if a `!` pattern does, and nothing if none does or `path` is not in `base`. */
  match(base: string, path: string, isFolder = false): boolean | undefined {
    if (!this.matcher || path === base || !isInside(base, path)) return undefined;
    const { ignored, unignored } = this.matcher.test(relativePath(base, path) + (isFolder ? "/" : ""));
    return ignored || (unignored ? false : undefined);
  }
}

/** Where projects keep copies of other people's code. */
export const VENDORED_FOLDERS: readonly string[] = [
  "third_party/",
  "third-party/",
  "thirdparty/",
  "3rdparty/",
  "vendor/",
  "vendored/",
  "_vendor/",
  "extern/",
  "external/",
  "externals/",
  "subprojects/",
  "_deps/",
];
