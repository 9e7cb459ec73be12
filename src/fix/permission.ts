import { isUtf8 } from "node:buffer";
import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { causeOf } from "../core/errors.ts";
import { displayPath, isInside } from "../core/paths.ts";
import type { SourceFile } from "../core/source-file.ts";
import { isLeftOut } from "../workspace/discover.ts";
import { realPath } from "../workspace/file-tree.ts";
import { whyNotText } from "../workspace/text-check.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** Why a fix may not edit this file, if so. */
export function whyNotEditable(workspace: Workspace, root: string, file: SourceFile, isTarget: boolean) {
  const { path } = file;
  const name = displayPath(path);
  if (!isTarget && (!isInside(root, path) || isLeftOut(workspace, root, path))) return `${name} is excluded`;
  if (workspace.tree.overlay.has(path)) return undefined;
  const real = realPath(path) ?? path;
  if (real !== path)
    return isInside(root, real) ? `${name} is a link to ${displayPath(real)}` : `${name} is a link out of the project`;
  if (file.raw.includes("\uFFFD") && !isUtf8(readFileSync(path))) return `${name} is not valid UTF-8; convert it first`;
  const notText = whyNotText(file);
  return notText && `${name} cannot be read: ${notText.reason}`;
}

export function whyNotWritable(path: string): string | undefined {
  try {
    // The mode is checked as well, since root may write to anything.
    if ((statSync(path).mode & 0o222) === 0) return `${displayPath(path)} is read-only`;
    accessSync(path, constants.W_OK);
    accessSync(dirname(path), constants.W_OK);
    return undefined;
  } catch (error) {
    return `${displayPath(path)} cannot be written: ${causeOf(error)}`;
  }
}
