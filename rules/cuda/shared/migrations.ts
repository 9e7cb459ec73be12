import { dirname } from "node:path";
import { cpp } from "../../../parsers/cpp/language.ts";
import type { CppModel } from "../../../parsers/cpp/model.ts";
import { sourcesOf } from "../../../parsers/cpp/project-files.ts";
import { oncePer, remember } from "../../../src/collections.ts";
import type { Migration } from "../../../src/rule.ts";
import { EXCLUDE } from "../../../src/settings/core.ts";
import type { Settings } from "../../../src/settings/settings.ts";
import { PathPatterns } from "../../../src/workspace/paths.ts";
import type { Project } from "../../../src/workspace/project.ts";

const known = oncePer((_: Project) => new Map<string, Migration>());

/**
 * The migration of every file for which `takesPart` holds. Vendored code does not hold a
 * migration back, but a file that the settings exclude does.
 */
export function migration(
  { project }: CppModel,
  name: string,
  takesPart: (model: CppModel, settings: Settings) => boolean,
): Migration {
  return remember(known(project), name, () => ({
    name,
    files() {
      const vendored = new PathPatterns(EXCLUDE.default);
      return sourcesOf(project).flatMap((file) => {
        const model = cpp.files.test(file.path) && project.model(cpp, file.path);
        if (!model || cpp.isGenerated?.(file) || !takesPart(model, project.settingsIn(dirname(file.path)))) return [];
        return vendored.match(project.root, file.path) ? [] : file.path;
      });
    },
  }));
}
