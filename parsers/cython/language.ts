import type { Language } from "../../src/core/index.ts";
import type { CythonModel } from "./model.ts";
import { grammar } from "./outline/statement.ts";
import { openModel } from "./pure/host.ts";
import { RESOURCES } from "./settings.ts";

export const cython: Language<CythonModel> = {
  name: "Cython",
  grammar,
  lineComment: "#",
  files: /\.(pyx|pxd|pxi)(\.in|\.tp)?$/,
  projectMarkers: ["setup.py", "meson.build", "CMakeLists.txt"],
  relatedFiles: /\.(py|toml|cfg|txt|in|build|cmake|c|h|cc|cpp|cxx|hh|hpp|hxx|cu|cuh|src)$/,
  settings: [RESOURCES],
  open: (file, project) => openModel(file, project, cython),
};
