import { basename } from "node:path";
import type { Host } from "../../src/core/index.ts";
import { EmbeddedCuda } from "./embedded-cuda.ts";
import type { Style } from "./placeholders.ts";

const NAMED_AS_CUDA = /\.cuh?\.\w+$/i;

/** CUDA that CMake or Jinja fills in. A Jinja template that is not named as CUDA must show that it is. */
export const cudaTemplates: Host = {
  files: /\.(?:cuh?\.in|jinja2?|j2)$/i,
  unitsIn(file) {
    const isWhole = NAMED_AS_CUDA.test(file.path);
    if (!isWhole && !(/^[^.]*\.\w+$/.test(basename(file.path)) && /__(?:global|device)__/.test(file.text))) return [];
    const styles: Style[] = /\.in$/i.test(file.path) ? ["cmake", "dollar"] : ["jinja"];
    const pieces = [{ start: 0, end: file.text.length, styles }];
    return [new EmbeddedCuda(file, { pieces, additions: [], compiler: undefined, isWhole, isEnclosed: false })];
  },
};
