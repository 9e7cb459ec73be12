import path from "node:path";
import { makeProject, readFiles } from "../support/project.js";

const isSource = (name) => /\.(cu|cuh|cpp|h)$/.test(name);

/** One file that holds many: each in a namespace and with macros of its own, so that a compiler starts only once. */
export function amalgamate(folders) {
  const system = new Set(["#include <cstddef>"]);
  const parts = folders.flatMap((folder) => {
    const files = readFiles(folder);
    const inline = (text) =>
      text
        .replace(/^#include "(.*)"/gm, (_, name) => inline(files[name]))
        .replace(/^#pragma once/gm, "")
        .replace(/^#include <.*>/gm, (line) => {
          system.add(line);
          return "";
        });
    return Object.keys(files)
      .filter(isSource)
      .map((name) => ({ origin: path.join(folder, name), text: inline(files[name]) }));
  });
  const bodies = parts.map(({ origin, text }, index) => {
    const undefine = Array.from(text.matchAll(/^#define (\w+)/gm), ([, name]) => `#undef ${name}\n`).join("");
    return `namespace part${index} {\n#line 1 ${JSON.stringify(origin)}\n${text}\n}\n${undefine}`;
  });
  return makeProject({ "all.cu": [...system, ...bodies].join("\n") });
}
