import type { CppModel } from "../../../parsers/cpp/model.ts";
import { NVRTC_SOURCES } from "../../../parsers/cpp/settings.ts";
import { oncePer } from "../../../src/collections.ts";
import type { Settings } from "../../../src/settings/settings.ts";
import { PathPatterns } from "../../../src/workspace/paths.ts";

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
