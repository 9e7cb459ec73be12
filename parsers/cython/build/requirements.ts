import { basename, dirname } from "node:path";
import {
  type Location,
  offsetsOf,
  once,
  oncePer,
  oncePerName,
  type Project,
  type SourceFile,
  type Span,
} from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import { type BuildScript, buildScriptsOf } from "./scripts.ts";
import { readToml, stringsAt } from "./toml.ts";
import { Requirement } from "./versions.ts";

const REQUIRES = "build-system.requires";

const requirementAt = (at: Location) => new Requirement(at.file.slice(at), basename(at.file.path), () => at);

/** The parser gives no offsets, so a value's place is the one whose change shows in that value. */
function locateInToml(file: SourceFile, value: string, position: number): Location | undefined {
  const start = offsetsOf(value, file.text).find((offset) => {
    const marked = `${file.text.slice(0, offset)}_${file.text.slice(offset)}`;
    return stringsAt(readToml(marked), REQUIRES)[position] === `_${value}`;
  });
  return start === undefined ? undefined : file.at(start, start + value.length);
}

/** One requirement on each line, up to a comment. */
function listedByLine(file: SourceFile, within: Span): Requirement[] {
  return [...file.slice(within).matchAll(/^([ \t]*)([^\s#][^#\n\\]*)/gm)].map(({ index, 1: indent = "", 0: line }) =>
    requirementAt(file.at(within.start + index + indent.length, within.start + index + line.length)),
  );
}

function listedAsStrings(file: SourceFile, start: number, code: string): Requirement[] {
  return [...code.matchAll(/"[^"\n]*"|'[^'\n]*'/g)].map(({ index, 0: literal }) =>
    requirementAt(file.at(start + index + 1, start + index + literal.length - 1)),
  );
}

/** What a build installs before it starts. */
const listedIn = oncePer((script: BuildScript): Requirement[] => {
  const { file, name } = script;
  if (name === "setup.cfg") {
    const list = /(?<=^setup_requires\s*=).*(?:\n[ \t]+.*)*/m.exec(file.text);
    return list ? listedByLine(file, { start: list.index, end: list.index + list[0].length }) : [];
  }
  if (name === "setup.py") {
    return script.mentions("setup_requires").flatMap(({ text, start }) => {
      const list = /(?<=setup_requires["']?\s*[=:]\s*[[(])[^\])]*/.exec(text);
      return list ? listedAsStrings(file, start + list.index, list[0]) : [];
    });
  }
  return stringsAt(script.toml(), REQUIRES).map(
    (value, position) =>
      new Requirement(
        value,
        name,
        once(() => locateInToml(file, value, position)),
      ),
  );
});

/** What the nearest package that has build requirements asks of one distribution when it builds. */
export function buildRequirements(model: CythonModel, distribution: string): Requirement[] {
  const scripts = buildScriptsOf(model).filter((script) => listedIn(script).length > 0);
  const folderOf = (script: BuildScript | undefined) => script && dirname(script.file.path);
  return scripts
    .filter((script) => folderOf(script) === folderOf(scripts[0]))
    .flatMap(listedIn)
    .filter((requirement) => requirement.distribution === distribution);
}

const listsIn = oncePerName((project: Project, folder: string): Requirement[] =>
  project
    .filesIn(folder)
    .filter((path) => /requirements.*\.txt$/.test(basename(path)))
    .flatMap((path) => project.read(path) ?? [])
    .flatMap((list) => listedByLine(list, { start: 0, end: list.text.length })),
);

const OLDEST_CYTHON =
  /^(?=\w*cython)\w*(?:min|version)\w*\s*=\s*["']|\bcy(?:thon)?\.version\(\)\.version_compare\(\s*'>=?\s*/i;

/** What a script allows without a requirement that could be edited: by its own test of the version, or by being broken. */
const impliedBy = oncePer((script: BuildScript): Requirement[] => {
  if (script.name === "pyproject.toml") return script.toml() ? [] : [new Requirement("cython", script.name)];
  return script.commands().flatMap(({ text }) => {
    const lead = OLDEST_CYTHON.exec(text);
    const version = lead && /^\d[\d.]*/.exec(text.slice(lead.index + lead[0].length));
    return version ? new Requirement(`cython>=${version[0]}`, script.name) : [];
  });
});

/** Where a package says which Cython to install by hand: in `requirements.txt`, or in any string of `setup.py`. */
function informalRequirements({ project, file }: CythonModel, scripts: readonly BuildScript[]): Requirement[] {
  const inLists = project.foldersUpFrom(dirname(file.path)).flatMap((folder) => listsIn(project, folder));
  const inSetup = scripts
    .filter(({ name }) => name === "setup.py")
    .flatMap((script) => script.mentions("ython"))
    .flatMap(({ script, start, text }) => listedAsStrings(script.file, start, text))
    .filter(({ text }) => /[<>=~]=/.test(text));
  return [...inLists, ...inSetup, ...scripts.flatMap(impliedBy)].filter(
    ({ distribution }) => distribution === "cython",
  );
}

/** The requirements that decide which Cython compiles a module. */
export const cythonRequirements = oncePer((model: CythonModel): Requirement[] => {
  const formal = buildRequirements(model, "cython");
  return formal.length > 0 ? formal : informalRequirements(model, buildScriptsOf(model));
});

/** Whether the build can only use a Cython older than 3. */
export const isBuiltByOldCython = oncePer((model: CythonModel) => {
  const requirements = buildRequirements(model, "cython");
  return requirements.length > 0 && requirements.every((requirement) => requirement.isBelow("3"));
});

/** The oldest Python that the package supports, if it says. */
export function pythonFloor(model: CythonModel): string | undefined {
  const ranges = buildScriptsOf(model).flatMap((script) => [
    ...stringsAt(script.toml(), "project.requires-python"),
    ...script
      .mentions("python_requires")
      .flatMap(({ text }) => /python_requires["']?\s*[=:]\s*["']?([^"'\n]*)/.exec(text)?.[1] ?? []),
  ]);
  return ranges.map((range) => new Requirement(range, "").floor).find(Boolean);
}
