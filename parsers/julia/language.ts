import type { Language } from "../../src/language.ts";
import { Grammar } from "../syntax/grammar.ts";

export const julia: Language = {
  name: "Julia",
  grammar: new Grammar("julia", ["comment"]),
  files: /\.jl$/,
  projectMarkers: ["Project.toml", "JuliaProject.toml"],
  relatedFiles: /\.(toml|h|hpp)$/,
  settings: [],
  open() {
    throw new Error("there is no Julia parser yet");
  },
};
