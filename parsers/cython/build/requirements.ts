import { dirname } from "node:path";
import { oncePer } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import { type BuildScript, buildScriptsOf } from "./scripts.ts";

/** One requirement's versions, whatever its marker. */
export interface Requirement {
  readonly text: string;
  readonly script: BuildScript;
  /** The oldest version that it names as allowed. */
  readonly floor: string | undefined;
  /** Whether all that it allows is older than `version`. */
  isBelow(version: string): boolean;
}

export function compareVersions(a: string, b: string): number {
  const [left = [], right = []] = [a, b].map((version) =>
    version.split(".").map((part) => Number.parseInt(part, 10) || 0),
  );
  for (let place = 0; place < Math.max(left.length, right.length); place++) {
    const difference = (left[place] ?? 0) - (right[place] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

function readRequirement(source: string, script: BuildScript): Requirement {
  const text = source.split(";", 1)[0]?.trim() ?? "";
  const limits = [...text.matchAll(/([<>=~!]=?=?)\s*(\d[\w.]*)/g)].map(([, sign = "", version = ""]) => ({
    sign,
    version,
  }));
  const isBelow = (than: string) =>
    limits.some(({ sign, version }) => {
      if (sign === "<") return compareVersions(version, than) <= 0;
      if (sign !== "~=") return /^(?:<=|===?)$/.test(sign) && compareVersions(version, than) < 0;
      const kept = version.split(".").slice(0, -1);
      return compareVersions(kept.join("."), than.split(".").slice(0, kept.length).join(".")) < 0;
    });
  return { text, script, floor: limits.find(({ sign }) => /^[>=~]/.test(sign))?.version, isBelow };
}

const stringsIn = (text: string) =>
  [...text.matchAll(/"([^"\n]*)"|'([^'\n]*)'/g)].map((match) => match[1] ?? match[2] ?? "");

const listedIn = oncePer((script: BuildScript): string[] => {
  if (script.name === "setup.cfg") {
    const list = /^setup_requires\s*=(.*(?:\n[ \t]+.*)*)/m.exec(script.file.text)?.[1] ?? "";
    return list.split("\n").map((line) => line.trim());
  }
  if (script.name === "setup.py") {
    const lists = script
      .mentions("setup_requires")
      .map(({ text }) => /setup_requires["']?\s*[=:]\s*[[(]([^\])]*)/.exec(text)?.[1]);
    return lists.flatMap((list) => stringsIn(list ?? ""));
  }
  if (script.name !== "pyproject.toml") return [];
  const commands = script.commands();
  const table = commands.findIndex(({ text }) => /^\[\s*build-system\s*\]$/.test(text));
  const entry = commands.slice(table + 1).find(({ text }) => /^\[|^requires\s*=/.test(text));
  return table >= 0 && entry?.text[0] === "r" ? stringsIn(entry.text) : [];
});

/** What the nearest package that has build requirements asks of one distribution when it builds. */
export function buildRequirements(model: CythonModel, distribution: string): Requirement[] {
  const scripts = buildScriptsOf(model).filter((script) => listedIn(script).some(Boolean));
  const folderOf = (script: BuildScript | undefined) => script && dirname(script.file.path);
  const isWanted = (text: string) => /^\s*([\w.-]+)/.exec(text)?.[1]?.toLowerCase() === distribution;
  return scripts
    .filter((script) => folderOf(script) === folderOf(scripts[0]))
    .flatMap((script) =>
      listedIn(script)
        .filter(isWanted)
        .map((text) => readRequirement(text, script)),
    );
}

/** Whether the build can only use a Cython older than 3. */
export const isBuiltByOldCython = oncePer((model: CythonModel) => {
  const requirements = buildRequirements(model, "cython");
  return requirements.length > 0 && requirements.every((requirement) => requirement.isBelow("3"));
});

/** The oldest Python that the package supports, if it says. */
export function pythonFloor(model: CythonModel): string | undefined {
  for (const { file } of buildScriptsOf(model)) {
    const floor = /^[^#\n]*(?:requires-python|python_requires)\s*=\s*["']?[^"'\n]*?[>=~]=\s*(\d[\d.]*)/m.exec(
      file.text,
    )?.[1];
    if (floor) return floor;
  }
  return undefined;
}
