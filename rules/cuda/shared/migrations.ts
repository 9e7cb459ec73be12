import { dirname } from "node:path";
import { type CppModel, cpp, sourcesOf } from "../../../parsers/cpp/index.ts";
import {
  type Migration,
  oncePer,
  PathPatterns,
  type Project,
  remember,
  type Settings,
  VENDORED_FOLDERS,
} from "../../../src/core/index.ts";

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
      const vendored = new PathPatterns(VENDORED_FOLDERS);
      return sourcesOf(project).flatMap((file) => {
        const model = cpp.files.test(file.path) && project.model(cpp, file.path);
        if (!model || cpp.isGenerated?.(file) || !takesPart(model, project.settingsIn(dirname(file.path)))) return [];
        return vendored.match(project.root, file.path) ? [] : file.path;
      });
    },
  }));
}
