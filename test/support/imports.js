import fs from "node:fs";
import path from "node:path";

const ROOT = path.resolve(import.meta.dirname, "../..");
const IMPORT = /^(?:import|export) (type )?(?:\{([^}]*)\}|[^"{};=]+) from "(\.[^"]+)";/gm;

/** Each source file's imports of our own files. One that names only types costs nothing at run time. */
export const imports = new Map(
  ["src", "parsers", "rules"]
    .flatMap((top) => fs.readdirSync(path.join(ROOT, top), { recursive: true }).map((name) => path.join(top, name)))
    .filter((file) => file.endsWith(".ts"))
    .map((file) => [
      file,
      [...fs.readFileSync(path.join(ROOT, file), "utf8").matchAll(IMPORT)].map(([, onlyTypes, , target]) => ({
        target: path.join(path.dirname(file), target),
        isRunTime: !onlyTypes,
      })),
    ]),
);

/** The shortest cycle of run-time imports through each file that is in one. */
export function importCycles() {
  const cycles = [...imports.keys()].flatMap((start) => {
    const routes = new Map([[start, [start]]]);
    for (const [file, route] of routes) {
      for (const { target, isRunTime } of imports.get(file) ?? []) {
        if (isRunTime && target === start) return [route];
        if (isRunTime && !routes.has(target)) routes.set(target, [...route, target]);
      }
    }
    return [];
  });
  return [...new Map(cycles.map((cycle) => [cycle.toSorted().join(), cycle.join(" -> ")])).values()];
}
