import { basename } from "node:path";
import { oncePerName } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import { companionOf, projectFiles, sourcePathOf, stemOf } from "../names/modules.ts";
import {
  type BuildScript,
  buildScriptsOf,
  type Command,
  isUndoneLater,
  withUsers,
  withUsersInScript,
} from "./scripts.ts";
import { reachInPython } from "./setup-py.ts";
import { mayBeSwitched } from "./switching.ts";

export type Reach = "sure" | "maybe" | "no";

interface Mention {
  /** Nothing in `pyproject.toml`. */
  readonly place?: { readonly command: Command; readonly offset: number };
  /** Nothing if it is computed. */
  readonly value: boolean | undefined;
}

const truthOf = (word: string) => (/^(?:true|false|yes|no|0|1)$/i.test(word) ? /^[ty1]/i.test(word) : undefined);

/** `"name": True`, `name=True`, `-Xname=True` and `directives["name"] = True`. */
function settingsIn(text: string, name: string) {
  const pattern = new RegExp(
    `(?:(?<![\\w.])|(?<=-X))${name}(["']\\s*(?::|\\]\\s*=)|\\s*=(?!=))\\s*(\\w*)(\\s+(?:if|and|or)\\b)?`,
    "g",
  );
  return [...text.matchAll(pattern)].map(({ index, 1: sign = "", 2: word = "", 3: more }) => ({
    index,
    isQuoted: /["']/.test(sign),
    value: more ? undefined : truthOf(word),
  }));
}

const mentionsIn = oncePerName((script: BuildScript, name: string): Mention[] => {
  const inToml = (script.toml() ?? []).flatMap(({ keys, value }): Mention[] =>
    keys.at(-1) === name ? [{ value: truthOf(String(value)) }] : settingsIn(String(value), name),
  );
  const inCommands = script.mentions(name).flatMap((command) =>
    settingsIn(command.text, name)
      // `profile = ...` at the start of a line is a variable, not a directive.
      .filter(({ index, isQuoted }) => index > 0 || isQuoted || script.name === "setup.cfg")
      .map(({ index, value }) => ({
        place: { command, offset: command.start + index },
        value: mayBeSwitched(command) ? undefined : value,
      })),
  );
  // A name that stands alone in a string, as in a list of directives, gets its value somewhere else.
  const alone = new RegExp(`["']${name}["'](?!\\s*(?::|\\]\\s*=(?!=)))`);
  const isListed = script.mentions(name).some(({ text }) => alone.test(text));
  return [...inToml, ...inCommands, ...(isListed ? [{ value: undefined }] : [])];
});

/** Whether a command of Meson or CMake stands in an `if`, or chooses by `c ? a : b` or `$<c:a>`. */
function isInBranch(command: Command): boolean {
  if (/\s\?\s|\$<\$</.test(command.text)) return true;
  let depth = 0;
  for (const { text, start } of command.script.commands()) {
    if (start >= command.start) break;
    if (/^if\b/i.test(text)) depth++;
    else if (/^endif\b/i.test(text)) depth--;
  }
  return depth > 0;
}

const APPLIES_TO_ALL =
  /^add_(?:project|global)_arguments\b|^(?:set\s*\(|(?:list|string)\s*\(\s*APPEND)\s*CYTHON_(?:FLAGS|ARGS)\b/i;

function reachInCommands(command: Command, module: CythonModel): Reach {
  const all = buildScriptsOf(module)
    .filter(({ name }) => !/\.(?:py|toml|cfg|in)$/.test(name))
    .flatMap((script) => script.commands());
  const users = withUsers(command, all);
  const name = basename(sourcePathOf(module));
  const namesModule = ({ text }: Command) =>
    text.includes(name) && new RegExp(`\\b${name.replace(/\W/g, ".")}\\b`).test(text);
  const carrier = users.find((user) => APPLIES_TO_ALL.test(user.text) || namesModule(user));
  if (carrier)
    return isInBranch(command) || (APPLIES_TO_ALL.test(carrier.text) && isInBranch(carrier)) ? "maybe" : "sure";
  return users.some(({ text }) => /\.pyx?\b/.test(text)) && all.some(namesModule) ? "no" : "maybe";
}

function reachOf({ place }: Mention, module: CythonModel): Reach {
  if (!place) return "maybe";
  const { command, offset } = place;
  const { name } = command.script;
  if (/\.(?:cfg|in)$/.test(name)) return "maybe";
  const reach = name.endsWith(".py") ? reachInPython(command, offset, module) : reachInCommands(command, module);
  return reach === "sure" && withUsersInScript(command).some(isUndoneLater) ? "maybe" : reach;
}

/** A `.pxd` is compiled with each module that uses it. */
function compiledWith(model: CythonModel): CythonModel[] {
  if (model.kind !== "pxd") return [model];
  const stem = basename(stemOf(model));
  const companion = companionOf(model);
  const others = projectFiles(model.project).filter((file) => file.kind === "pyx" && file.code.includes(stem));
  const users = [...new Set([...(companion ? [companion] : []), ...others])];
  return users.length > 0 ? users : [model];
}

/** The values that build files may give a directive for a module; `undefined` if they may leave it unset. */
export function buildValues(model: CythonModel, name: string): (boolean | undefined)[] {
  const mentionsFor = (module: CythonModel) => buildScriptsOf(module).flatMap((script) => mentionsIn(script, name));
  if (mentionsFor(model).length === 0) return [undefined];
  return compiledWith(model).flatMap((module) => {
    const reaching = mentionsFor(module)
      .map((mention) => ({ ...mention, reach: reachOf(mention, module) }))
      .filter(({ reach }) => reach !== "no");
    // Tracing that hangs on an option is for coverage runs, not for the module as it is shipped.
    const counted = reaching.filter(
      ({ reach, value }) => !/^(?:profile|linetrace)$/.test(name) || (reach === "sure" && value),
    );
    const values = counted.flatMap(({ value }) => (value === undefined ? [true, false] : value));
    return counted.some(({ reach }) => reach === "sure") ? values : [...values, undefined];
  });
}
