import { dirname } from "node:path";
import { groupBy, isInside, type Project, projectFact } from "../../../src/core/index.ts";
import { buildFilesMatching } from "./build-files.ts";
import { sourcePatternsIn } from "./named-sources.ts";

export const CMAKE_FILE = /(?:^|[\\/])CMakeLists\.txt$|\.cmake$/;

/** The sources that get something: all of them, or those that pass a test. */
export type Audience = "all" | ((path: string) => boolean);

interface Command {
  readonly path: string;
  /** In lower case. */
  readonly name: string;
  /** Without their quotes. */
  readonly words: readonly string[];
}

const COMMAND = /^[ \t]*(\w+)[ \t]*\(((?:[^()"]|"(?:[^"\\]|\\.)*"|\([^()]*\))*)\)/gms;
const ADDS_SOURCES = /^(?:(?:cuda_)?add_(?:library|executable)|target_sources|\w+_add_(?:module|library))$/;
const SETS_TARGET = /^(?:target_compile_(?:options|features)|set_target_properties)$/;
const SETS_FOLDER = /^(?:add_compile_options|add_definitions|find_package)$/;
const ONLY_READS = /^(?:if|elseif|message|option)$/;

const commandsOf = projectFact((project: Project): readonly Command[] =>
  [...buildFilesMatching(project, CMAKE_FILE, /\(/)].flatMap(({ path, text }) =>
    Array.from(text.matchAll(COMMAND), ([, name = "", list = ""]) => ({
      path,
      name: name.toLowerCase(),
      words: list.match(/[^\s";]+/g) ?? [],
    })),
  ),
);

function variableSetBy({ name, words }: Command): string | undefined {
  if (name === "set") return words[0];
  return /^(?:list|string|file)$/.test(name) && /^(?:APPEND|PREPEND|INSERT|GLOB)/.test(words[0] ?? "")
    ? words[1]
    : undefined;
}

function variablesReadBy({ words }: Command): string[] {
  return Array.from(words.join(" ").matchAll(/\$\{(\w+)\}/g), ([, name = ""]) => name);
}

const settersOf = projectFact((project: Project) => groupBy(commandsOf(project), variableSetBy));
const commandsOn = projectFact((project: Project) => groupBy(commandsOf(project), ({ words }) => words[0]));
const readersOf = projectFact((project: Project) => {
  const reads = commandsOf(project).flatMap((command) => variablesReadBy(command).map((name) => ({ name, command })));
  return groupBy(reads, ({ name }) => name);
});

/** For each way in which CMake passes a flag on, who gets it. Where that cannot be told, everyone does. */
export function cmakeAudiences(project: Project, flag: RegExp): Audience[] {
  const carriers = new Set(commandsOf(project).filter(({ name, words }) => flag.test(`${name}(${words.join(" ")})`)));
  const audiences: Audience[] = [];
  for (const command of carriers) {
    const variable = variableSetBy(command);
    const readers = variable && !/^(?:CMAKE|CUDA_NVCC)_/.test(variable) ? readersOf(project).get(variable) : undefined;
    if (readers) for (const reader of readers) carriers.add(reader.command);
    else if (!ONLY_READS.test(command.name)) audiences.push(audienceOf(project, command));
  }
  return audiences;
}

function audienceOf(project: Project, command: Command): Audience {
  const { name, words, path } = command;
  if (name === "set_source_files_properties") return sourcesNamedBy(project, [command]);
  if (SETS_TARGET.test(name)) return sourcesOfTargets(project, command);
  const isForFolder = SETS_FOLDER.test(name) || /^(?:CMAKE|CUDA_NVCC)_/.test(variableSetBy(command) ?? "");
  const escapes = path.endsWith(".cmake") || words.includes("CACHE") || words.includes("PARENT_SCOPE");
  if (!isForFolder || escapes || dirname(path) === project.root) return "all";
  const below = commandsOf(project).filter(
    (other) => ADDS_SOURCES.test(other.name) && isInside(dirname(path), other.path),
  );
  const named = sourcesNamedBy(project, below);
  return named === "all" ? named : (source) => isInside(dirname(path), source) || named(source);
}

function sourcesOfTargets(project: Project, { name, words }: Command): Audience {
  const targets = new Set(words.slice(0, name === "set_target_properties" ? words.indexOf("PROPERTIES") : 1));
  const isPassedOn = words.includes("PUBLIC") || words.includes("INTERFACE");
  const links = commandsOf(project).filter(
    (other) => other.name === "target_link_libraries" || other.words[1] === "ALIAS",
  );
  for (const target of isPassedOn ? targets : []) {
    for (const [user = "", ...used] of links.map((link) => link.words)) {
      if (used.some((word) => word === target || word.includes("$"))) targets.add(user);
    }
  }
  const definitions = [...targets].map((target) =>
    (commandsOn(project).get(target) ?? []).filter((other) => ADDS_SOURCES.test(other.name)),
  );
  const isUnknown =
    [...targets].some((target) => target.includes("$")) || definitions.some(({ length }) => length === 0);
  return isUnknown ? "all" : sourcesNamedBy(project, definitions.flat());
}

function sourcesNamedBy(project: Project, commands: readonly Command[]): Audience {
  const all = new Set(commands);
  for (const { words } of all) {
    for (const [, list] of words.slice(1).map((word) => /^\$\{(\w+)\}$/.exec(word) ?? [])) {
      const setters = list === undefined ? [] : settersOf(project).get(list);
      if (!setters) return "all";
      for (const setter of setters) all.add(setter);
    }
  }
  const patterns = [...all].flatMap(({ path, words }) => sourcePatternsIn({ path, text: words.join(" ") }));
  return (source) => patterns.some((pattern) => pattern.matches(source));
}
