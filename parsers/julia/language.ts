import type { Language } from "../../src/core/index.ts";
import { grammar, JuliaModel } from "./model.ts";
import { MAX_RANK, THREAD_MACROS } from "./settings.ts";

export const JULIA_FILES = /\.jl$/;

export const julia: Language<JuliaModel> = {
  name: "Julia",
  grammar,
  files: JULIA_FILES,
  lineComment: "#",
  projectMarkers: ["Project.toml", "JuliaProject.toml"],
  relatedFiles: /\.(toml|cuh|h|hh|hpp|hxx|inl|inc|ipp|tpp|tcc)$/,
  // Little of a file is parsed, and each thread would read the whole package again.
  relativeCost: 0.1,
  settings: [MAX_RANK, THREAD_MACROS],
  open: (file, project) => new JuliaModel(file, project),
};
