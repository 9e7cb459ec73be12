import { basename, dirname, join } from "node:path";
import {
  blankOut,
  once,
  oncePer,
  oncePerName,
  type Project,
  relativePath,
  type SourceFile,
  type Span,
} from "../../../src/core/index.ts";
import { cython } from "../language.ts";
import type { CythonModel } from "../model.ts";
import { scanLines } from "../outline/lines.ts";
import { readToml } from "./toml.ts";

/** One logical line of a build file, without its comments. */
export interface Command extends Span {
  readonly script: BuildScript;
  readonly text: string;
}

const SCRIPT_NAMES =
  /^(?:(?:setup|_?build)\w*\.py|\w+_build\.py|setup\.cfg|pyproject\.toml|meson\.build|CMakeLists\.txt|.*\.cmake|MANIFEST\.in)$/;
const HELPERS = ["_build_utils/__init__.py"];

/** A file that takes part in building a module. It is read, never run. */
export class BuildScript {
  readonly name: string;
  /** The values of `pyproject.toml`; nothing for another file, or if it is broken. */
  readonly toml = once(() => (this.name === "pyproject.toml" ? readToml(this.file.text) : undefined));
  /** The lines of any other file. */
  readonly commands = once((): Command[] => {
    if (this.name === "pyproject.toml") return [];
    const { text } = this.file;
    const { lines, comments } = scanLines(text);
    const code = blankOut(text, { start: 0, end: text.length }, comments);
    return lines.map(({ start, end }) => ({ script: this, start, end, text: code.slice(start, end) }));
  });

  constructor(
    readonly file: SourceFile,
    readonly project: Project,
  ) {
    this.name = basename(file.path);
  }

  /** The commands that hold this text. */
  mentions(text: string): Command[] {
    return this.file.text.includes(text) ? this.commands().filter((command) => command.text.includes(text)) : [];
  }
}

/** Python is Cython enough for the same model to read it. */
export const pythonModelOf = oncePer(({ file, project }: BuildScript) => cython.open(file, project));

/** A `setup.py` that leaves Cython to a package of helpers, such as `install/builder/`, may set directives there. */
function helpersOf(setup: BuildScript): string[] {
  const { project, file, name } = setup;
  if (name !== "setup.py" || setup.mentions("cythonize(").length > 0) return [];
  const imported = new Set(
    setup.mentions("import").flatMap(({ text }) => /^(?:from|import)\s+(\w+)/.exec(text)?.[1] ?? []),
  );
  const isPackage = (part: string) =>
    !/^setuptools/.test(part) && !project.hasFile(join(dirname(file.path), `${part}.py`));
  const isHelper = (part: string) => imported.has(part) && /build|setup|install/.test(part) && isPackage(part);
  if (![...imported].some(isHelper)) return [];
  return project
    .files(/\.py$/)
    .filter((path) => relativePath(dirname(file.path), dirname(path)).split("/").some(isHelper))
    .filter((path) => project.read(path)?.text.includes("cythonize"));
}

const scriptsIn = oncePerName((project: Project, folder: string): BuildScript[] => {
  const open = (paths: readonly string[]) =>
    paths.flatMap((path) => project.read(path) ?? []).map((file) => new BuildScript(file, project));
  const own = open([
    ...project.filesIn(folder).filter((path) => SCRIPT_NAMES.test(basename(path))),
    ...HELPERS.map((name) => join(folder, name)),
  ]);
  return [...own, ...open(own.flatMap(helpersOf))];
});

/** The build files in a module's folder and those above it, nearest first. */
export const buildScriptsOf = oncePer(({ project, file }: CythonModel) =>
  project.foldersUpFrom(dirname(file.path)).flatMap((folder) => scriptsIn(project, folder)),
);

/** The variable that a command of Python, Meson or CMake sets or extends. */
export function variableSetBy({ text }: Command): string | undefined {
  const match =
    /^(\w+)\s*(?:\+?=|\[|\.(?:update|append|extend)\b)|^(?:set\s*\(|list\s*\(\s*APPEND|file\s*\(\s*GLOB\w*)\s*(\w+)/i.exec(
      text,
    );
  return match?.[1] ?? match?.[2];
}

/** Whether a later command replaces or empties the variable that this one sets. */
export function isUndoneLater(command: Command): boolean {
  const variable = variableSetBy(command);
  if (!variable) return false;
  const replaces = `(?:^|:\\s*)${variable}\\s*=(?!=)|^(?:un)?set\\s*\\(\\s*${variable}\\b`;
  const undoes = new RegExp(
    `(?:${replaces})(?![^]*\\b${variable}\\b)|(?:\\bdel|REMOVE_\\w+)\\s+${variable}\\b|\\b${variable}\\.(?:pop|clear|remove|update\\(\\s*[\\w.*]+\\s*[()])`,
  );
  return command.script.mentions(variable).some(({ start, text }) => start > command.start && undoes.test(text));
}

/** A command, and those among `all` that use what it sets, at any remove. */
export function withUsers(command: Command, all: readonly Command[]): Command[] {
  const reached = new Set([command]);
  const followed = new Set<string>();
  for (const user of reached) {
    const variable = variableSetBy(user);
    if (!variable || followed.has(variable)) continue;
    followed.add(variable);
    // Meson's keyword `cython_args:` is no use of a variable with that name.
    const use = new RegExp(`(?<![\\w'"])${variable}\\b(?!\\s*(?::|\\+?=[^=]))|[=:]\\s*${variable}\\b`);
    for (const other of all) if (other.text.includes(variable) && use.test(other.text)) reached.add(other);
  }
  return [...reached];
}

/** The same within its own script. Each module of a project asks for it. */
export const withUsersInScript = oncePer((command: Command) => withUsers(command, command.script.commands()));
