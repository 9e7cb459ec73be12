import type { ForgottenPart } from "../../../parsers/cython/index.ts";
import { quote, type Report } from "../../../src/core/index.ts";

export const nameOfReleaser = (releaser: string | undefined) =>
  releaser ? quote(releaser) : "the library's function for that";

export function describeForgotten({ target, at, cleanup, acquisition }: ForgottenPart): Report {
  const line = cleanup.file === target.file ? ` on line ${cleanup.file.lineOf(cleanup.start)}` : "";
  return {
    at: target,
    message: `Nothing releases ${quote(target.text)}, so it leaks when ${quote(cleanup.text)} is released${line}.`,
    advice: `Release it there too, with ${nameOfReleaser(acquisition.releaser)}.`,
    related: [
      { at, label: "acquired here" },
      { at: cleanup, label: "the clean-up that leaves it out" },
    ],
    noFixBecause: "only the author knows which of these parts are set by then",
  };
}
