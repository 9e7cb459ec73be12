import fs from "node:fs";
import path from "node:path";
import { fixFolder, makeProject, REPOSITORY, readFiles } from "./project.js";

const FIXTURES = path.join(REPOSITORY, "fixtures");

/** The case `fixtures/<group>/<rule>/<case>/`, by that name. */
export function fixture(name) {
  const folder = path.join(FIXTURES, name);
  const { "expect.txt": expect, "snapshot.txt": snapshot, ...files } = readFiles(folder);
  return {
    name,
    rule: path.posix.dirname(name),
    folder,
    files,
    expected: expect.split("\n").filter(Boolean),
    snapshot,
  };
}

/** The cases whose name starts with one of the prefixes; all of them if there is none. */
export function fixtures(...prefixes) {
  return fs
    .readdirSync(FIXTURES, { recursive: true })
    .filter((file) => path.basename(file) === "expect.txt")
    .map((file) => path.dirname(file).replaceAll(path.sep, "/"))
    .filter((name) => prefixes.length === 0 || prefixes.some((prefix) => name.startsWith(prefix)))
    .sort()
    .map(fixture);
}

/** A scratch copy of a case after its rule's fixes. */
export async function fixedCopy({ files, rule }, { unsafe = false } = {}) {
  const folder = makeProject(files);
  await fixFolder(folder, { select: [rule], unsafe });
  return folder;
}
