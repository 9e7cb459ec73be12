/** Reads calls of `include`. */

import { dirname, join, resolve } from "node:path";
import { groupBy, offsetsOf, oncePer, oncePerName, type Project } from "../../../src/core/index.ts";
import { JULIA_FILES, julia } from "../language.ts";
import type { JuliaModel } from "../model.ts";
import { localOf, writeAt } from "../names/scopes.ts";
import { callGiven, callNamedBy, callOf } from "../syntax/calls.ts";
import { type MaybeNode, textOf } from "../syntax/expressions.ts";
import { macroOf } from "../syntax/macros.ts";

/** Outside a package, an includer is looked for beside the file and one folder up. */
export function includerOf({ project, file }: JuliaModel): JuliaModel | undefined {
  return project
    .foldersUpFrom(dirname(file.path))
    .slice(0, 2)
    .flatMap(
      (folder) => filesNamingOthers(project, folder).get(stemBefore(file.path, file.path.length - ".jl".length)) ?? [],
    )
    .map(({ path }) => project.model(julia, path))
    .find((model) => model && includedBy(model).has(file.path));
}

/** The last word before the `.jl` at `end`. */
function stemBefore(text: string, end: number): string {
  let start = end;
  while (/\w/.test(text.charAt(start - 1))) start--;
  return text.slice(start, end);
}

/** A folder's files, by the last word of each file name that they hold in a string. */
const filesNamingOthers = oncePerName((project: Project, folder: string) => {
  const texts = project.filesIn(folder).flatMap((path) => (JULIA_FILES.test(path) && project.read(path)) || []);
  const namings = texts.flatMap(({ path, text }) =>
    [...new Set(offsetsOf('.jl"', text).map((end) => stemBefore(text, end)))].map((name) => ({ path, name })),
  );
  return groupBy(namings, ({ name }) => name);
});

const includedBy = oncePer((model: JuliaModel) => new Set(includesOf(model).map(({ path }) => path)));

/** Each use of `include`, with the file that it names unless that is computed. */
export const includesOf = oncePer((model: JuliaModel) => {
  const folder = dirname(model.file.path);
  const uses = [...model.mentions("include")].filter(
    (name) => name.is("identifier") && !localOf(name) && !writeAt(name),
  );
  return uses
    .filter((name) => callNamedBy(name) ?? callGiven(name) ?? name.parent?.is("broadcast_call_expression"))
    .map((node) => {
      const path = pathOf(callNamedBy(node)?.args.at(-1), folder);
      return { node, path: path && resolve(folder, path) };
    });
});

function pathOf(node: MaybeNode, folder: string): string | undefined {
  if (macroOf(node, "@__DIR__") || macroOf(callOf(node, "dirname")?.args[0], "@__FILE__")) return folder;
  const parts = callOf(node, "joinpath", "normpath", "abspath")?.args.map((part) => pathOf(part, folder));
  if (!parts) return textOf(node);
  return parts.every((part) => part !== undefined) ? join(...parts) : undefined;
}
