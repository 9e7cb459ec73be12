import { basename } from "node:path";
import type { Host, SourceFile } from "../../src/core/index.ts";
import { cpp } from "../cpp/index.ts";
import { EmbeddedCuda } from "./embedded-cuda.ts";
import type { Style } from "./placeholders.ts";

const NAMED_AS_CUDA = /\.cuh?\.\w+$/i;
const JINJA_STATEMENT = /\{%[-+]?\s*(?:if|for|set|macro|include|from|import)\b/g;

/** CUDA that CMake or Jinja fills in. A Jinja template that is not named as CUDA must show that it is. */
export const cudaTemplates: Host = {
  files: /\.(?:cuh?\.in|jinja2?|j2)$/i,
  unitsIn(file) {
    const isWhole = NAMED_AS_CUDA.test(file.path);
    if (!isWhole && !(/^[^.]*\.\w+$/.test(basename(file.path)) && /__(?:global|device)__/.test(file.text))) return [];
    return [templateOf(file, /\.in$/i.test(file.path) ? ["cmake", "dollar"] : ["jinja"], isWhole)];
  },
  inPlaceOf(file, language, project) {
    if (language !== cpp || !file.text.includes("{%")) return undefined;
    const { outline } = cpp.open(file, project);
    const isTemplate = [...file.text.matchAll(JINJA_STATEMENT)].some(({ index }) => outline.isCode(index));
    return isTemplate ? templateOf(file, ["jinja"], true) : undefined;
  },
};

function templateOf(file: SourceFile, styles: Style[], isWhole: boolean): EmbeddedCuda {
  const pieces = [{ start: 0, end: file.text.length, styles }];
  return new EmbeddedCuda(file, { pieces, additions: [], compiler: undefined, isWhole, isEnclosed: false });
}
