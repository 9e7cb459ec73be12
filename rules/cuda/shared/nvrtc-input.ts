import { type CppModel, NVRTC_SOURCES } from "../../../parsers/cpp/index.ts";
import { oncePer, PathPatterns, type Settings } from "../../../src/core/index.ts";

const configured = oncePer((settings: Settings) => new PathPatterns(settings.get(NVRTC_SOURCES)));

/** A file that the settings name as one, or that tests `__CUDACC_RTC__`. */
export function isNvrtcInput(model: CppModel, settings: Settings): boolean {
  const { path, text } = model.file;
  if (configured(settings).match(settings.folder, path)) return true;
  return (
    text.includes("__CUDACC_RTC__") &&
    model.outline.branches.all.some(({ test, isDead }) => !isDead && /\b__CUDACC_RTC__\b/.test(test))
  );
}
