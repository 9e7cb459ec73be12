import { basename, dirname, join } from "node:path";
import { once, oncePer } from "../../../src/collections.ts";
import type { SourceFile, Span } from "../../../src/source-file.ts";
import type { Project } from "../../../src/workspace/project.ts";
import { blankOut } from "../../syntax/blank.ts";
import type { CythonModel } from "../model.ts";
import { oncePerName } from "../once-per-name.ts";
import { scanLines } from "../outline/lines.ts";

/** One logical line of a build file, without its comments. */
export interface Command extends Span {
  readonly script: BuildScript;
  readonly text: string;
}

const SCRIPT_NAMES =
  /^(?:(?:setup|_?build)\w*\.py|setup\.cfg|pyproject\.toml|meson\.build|CMakeLists\.txt|.*\.cmake|MANIFEST\.in)$/;
const HELPERS = ["_build_utils/__init__.py"];

/** A file that takes part in building a module. It is read, never run. */
export class BuildScript {
  readonly name: string;
  readonly commands = once((): Command[] => {
    const { text } = this.file;
    const { lines, comments } = scanLines(text);
    const code = blankOut(text, { start: 0, end: text.length }, comments);
    return lines.map(({ start, end }) => ({ script: this, start, end, text: code.slice(start, end) }));
  });

  constructor(readonly file: SourceFile) {
    this.name = basename(file.path);
  }

  /** The commands that hold this text. */
  mentions(text: string): Command[] {
    return this.file.text.includes(text) ? this.commands().filter((command) => command.text.includes(text)) : [];
  }
}

const scriptsIn = oncePerName((project: Project, folder: string): BuildScript[] =>
  [
    ...project.filesIn(folder).filter((path) => SCRIPT_NAMES.test(basename(path))),
    ...HELPERS.map((name) => join(folder, name)),
  ]
    .flatMap((path) => project.read(path) ?? [])
    .map((file) => new BuildScript(file)),
);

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

/** Whether the build installs `.pxd` files, against which other projects can compile. */
export const shipsInterfaces = oncePer((model: CythonModel): boolean =>
  buildScriptsOf(model).some((script) => {
    if (script.name === "MANIFEST.in")
      return /^\s*(?:[\w-]*include\b.*\.p(?:xd|\S*\*)|graft\s)/m.test(script.file.text);
    const mentions = script.mentions("pxd");
    if (/\.(?:py|cfg|toml)$/.test(script.name))
      return mentions.length > 0 && /package.data|data.files|include/.test(script.file.text);
    const installs = ({ text }: Command) => /\binstall(?:_\w+)?\s*(?:\(|:\s*true)/i.test(text);
    return (
      script.mentions("install_subdir").some(({ text }) => !/\(\s*'tests?'/.test(text)) ||
      mentions.some((command) => withUsers(command, script.commands()).some(installs))
    );
  }),
);
