import type { Language } from "../../src/language.ts";
import { Grammar } from "../syntax/grammar.ts";

export const cpp: Language = {
  name: "CUDA/C++",
  grammar: new Grammar("cpp", ["comment"]),
  files: /\.(cu|cuh|h|hh|hpp|hxx|cpp|cc|cxx)$/,
  projectMarkers: ["CMakeLists.txt", "meson.build", "setup.py"],
  relatedFiles: /\.(py|toml|txt|build|cmake|c)$/,
  settings: [],
  open() {
    throw new Error("there is no CUDA/C++ parser yet");
  },
};
