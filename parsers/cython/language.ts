import type { Language } from "../../src/language.ts";
import { Grammar } from "../syntax/grammar.ts";

export const cython: Language = {
  name: "Cython",
  grammar: new Grammar("cython", ["comment"]),
  files: /\.(pyx|pxd|pxi)(\.in|\.tp)?$/,
  projectMarkers: ["setup.py", "meson.build", "CMakeLists.txt"],
  relatedFiles: /\.(py|toml|cfg|txt|in|build|cmake|c|h|cc|cpp|cxx|hpp)$/,
  settings: [],
  open() {
    throw new Error("there is no Cython parser yet");
  },
};
