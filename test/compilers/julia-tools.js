import path from "node:path";
import { runTool, tryTool } from "../support/compilers.js";
import { makeProject } from "../support/project.js";

const env = { ...process.env, JULIA_DEPOT_PATH: `${makeProject()}${path.delimiter}` };
const argumentsFor = (code, flags) => ["--startup-file=no", "--threads=2,1", ...flags, "-e", code];

/** Runs code with two default threads and an interactive one. It must succeed. */
export function julia(folder, code, ...flags) {
  return runTool(folder, "julia", argumentsFor(code, flags), { env });
}

/** The exit status of code that may crash. Corrupt data can also make it hang. */
export function statusOf(folder, code) {
  return tryTool(folder, "julia", argumentsFor(code, []), { env, timeout: 60_000, killSignal: "SIGKILL" }).status;
}

export const lines = ({ stdout }) => stdout.trim().split("\n");

/** A Julia string literal. */
export const quoted = (text) => JSON.stringify(text).replaceAll("$", "\\$");
