import { oncePer } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import { type BuildScript, buildScriptsOf, type Command, withUsersInScript } from "./scripts.ts";
import { stringsAt, type TomlEntry } from "./toml.ts";

/** A `.pxd`, or a pattern for any file in a list of data. */
const NAMES_INTERFACES = /pxd|\*\.px?[*?]|[[,]\s*["'](?:[\w*]{1,80}\/){0,9}\*(?:\.\*)?["']\s*[,\]]/;
const DEPENDENCIES = /\bdepends\s*=\s*\[[^\]]*\]/g;
/** Every other backend copies a package's whole folder. */
const BACKENDS_THAT_LIST_FILES = /^(?:setuptools|mesonpy)\b/;
/** With these, setuptools takes every tracked file for package data. */
const FILE_FINDERS = /\b(?:setuptools[-_](?:scm|git)|use_scm_version|pbr)\b/;

function shipsByToml(script: BuildScript): boolean {
  const entries = script.toml();
  if (!entries) return true;
  const isExclusion = ({ keys }: TomlEntry) => keys.some((key) => key.includes("exclude"));
  const isData = ({ keys }: TomlEntry) => keys.some((key) => /^(?:package.data|data.files|include)$/.test(key));
  const namesInterfaces = ({ value }: TomlEntry) => NAMES_INTERFACES.test(JSON.stringify([value]));
  if (entries.some((entry) => isData(entry) && !isExclusion(entry) && namesInterfaces(entry))) return true;

  const isLeftOut = entries.some(
    ({ keys, value }) =>
      /^tool\.(?:scikit-build\.wheel|hatch\.build(?:\.targets\.wheel)?|poetry)\.exclude$/.test(keys.join(".")) &&
      /^(?:\*\*\/)?\*+\.pxd$/.test(String(value)),
  );
  const [backend = "setuptools"] = stringsAt(entries, "build-system.build-backend");
  if (!BACKENDS_THAT_LIST_FILES.test(backend)) return !isLeftOut;
  const requirements = stringsAt(entries, "build-system.requires");
  return backend.startsWith("setuptools") && requirements.some((requirement) => FILE_FINDERS.test(requirement));
}

function shipsBySetuptools(script: BuildScript): boolean {
  const commands = script.commands().map(({ text }) => text.replace(DEPENDENCIES, ""));
  if (commands.some((text) => FILE_FINDERS.test(text))) return true;
  const hasData = commands.some((text) => /package.data|data.files|include(?!_dir|_path|\()/.test(text));
  return hasData && commands.some((text) => NAMES_INTERFACES.test(text));
}

function shipsByInstallCommand(script: BuildScript): boolean {
  const installs = ({ text }: Command) => /\binstall(?:_\w+)?\s*(?:\(|:\s*true)/i.test(text);
  return (
    script.mentions("install_subdir").some(({ text }) => !/\(\s*'tests?'/.test(text)) ||
    script.mentions("DIRECTORY").some(({ text }) => /^install\s*\(\s*DIRECTORY(?!.*FILES_MATCHING)/is.test(text)) ||
    script.mentions("pxd").some((command) => withUsersInScript(command).some(installs))
  );
}

const ships = oncePer((script: BuildScript): boolean => {
  if (script.name === "pyproject.toml") return shipsByToml(script);
  if (script.name === "MANIFEST.in") return false;
  return /\.(?:py|cfg)$/.test(script.name) ? shipsBySetuptools(script) : shipsByInstallCommand(script);
});

/** A manifest lists the sources. Only setuptools makes package data of them, if asked or given a `[project]` table. */
function shipsByManifest(scripts: readonly BuildScript[]): boolean {
  const lists = ({ name, file }: BuildScript) =>
    name === "MANIFEST.in" && /^\s*(?:[\w-]*include\b.*\.p(?:xd|\S*\*)|graft\s)/m.test(file.text);
  if (!scripts.some(lists)) return false;
  if (scripts.some((script) => stringsAt(script.toml(), "build-system.build-backend")[0] === "mesonpy")) return false;
  const asks = (script: BuildScript) =>
    script.mentions("include_package_data").length > 0 || stringsAt(script.toml(), "project.name").length > 0;
  return scripts.some(asks) || !scripts.some(({ name }) => name === "setup.py");
}

/** Whether the build may install `.pxd` files, against which other projects can compile. */
export const shipsInterfaces = oncePer((model: CythonModel): boolean => {
  const scripts = buildScriptsOf(model);
  return scripts.some(ships) || shipsByManifest(scripts);
});
