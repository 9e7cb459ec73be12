import { dirname } from "node:path";
import { type CppModel, cpp } from "../../../parsers/cpp/index.ts";
import { EMBEDDING_FILE, unitsOf } from "../../../parsers/embedded/index.ts";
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
      const paths = new Set([...project.files(cpp.files), ...project.files(EMBEDDING_FILE)]);
      return [...paths].filter((path) => {
        const own = cpp.files.test(path) && project.model(cpp, path);
        const models = own ? [own].filter(({ file }) => !cpp.isGenerated?.(file)) : unitsOf(project, path);
        return (
          models.some((model) => takesPart(model, project.settingsIn(dirname(path)))) &&
          !vendored.match(project.root, path)
        );
      });
    },
  }));
}
