import { oncePer, type Project } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { reachesHeader } from "../preprocessor/includes.ts";
import { headersOf, isCudaFile, sourcesOf } from "./project-files.ts";

const BUILD_FILE =
  /(?:^|[\\/])(?:CMakeLists\.txt|meson\.build|setup\w*\.py|build\w*\.py|pyproject\.toml|(?:GNUm|[Mm])akefile|BUILD)$|\.(?:cmake|mk|bazel|bzl)$/;

/** Where else compiler flags are kept. There may be thousands of these. */
const SCRIPT = /\.(?:py|sh|bat|ya?ml|in|rs|lua|vcxproj|props|bazelrc)$|(?:^|[\\/])[Mm]akefile[^\\/]*$/;

export const BUILD_INPUTS = new RegExp(`${BUILD_FILE.source}|${SCRIPT.source}`);

function withoutComments(text: string): string {
  return text.replace(/(?:^|[ \t])#.*/gm, "");
}

function fact(files: RegExp, pattern: RegExp): (project: Project) => boolean {
  return oncePer((project: Project) =>
    project.files(files).some((path) => {
      const text = project.read(path)?.text ?? "";
      return pattern.test(text) && pattern.test(withoutComments(text));
    }),
  );
}

function buildFact(pattern: RegExp): (project: Project) => boolean {
  return fact(BUILD_FILE, pattern);
}

// PyTorch's extension builder passes the flag by itself.
const RELAXED_CONSTEXPR =
  /expt-relaxed-constexpr|\bCUDAExtension\b|torch\.utils(?:\.| import )cpp_extension|find_package\s*\(\s*Torch\b/;

/** A quick first answer to `usesRelaxedConstexpr`, from the build files alone. */
export const buildsWithRelaxedConstexpr = buildFact(RELAXED_CONSTEXPR);
const scriptsRelaxConstexpr = fact(SCRIPT, RELAXED_CONSTEXPR);

/** Whether device code may call `constexpr` host functions. */
export function usesRelaxedConstexpr(model: CppModel): boolean {
  const { project } = model;
  return (
    buildsWithRelaxedConstexpr(project) ||
    scriptsRelaxConstexpr(project) ||
    reachesHeader(model, /^torch\/extension\.h$/)
  );
}

const usesHip = buildFact(
  /\bhipify|\bhipcc\b|\b(?:enable_language|find_package)\s*\(\s*hip\b|\b(?:LANGUAGES?|project\s*\()[^()]{0,200}\sHIP\b|\bHIP_ARCHITECTURES\b|\bROCM_HOME\b|(?:USE|ENABLE|WITH)_(?:HIP|ROCM)\b|\bhip_add_(?:library|executable)\b/i,
);

const scriptsUseHip = fact(SCRIPT, /\bhipify|\bhipcc\b/);
const hasHipSources = oncePer((project: Project) => project.files(/\.hip$/).length > 0);

const usesClangCuda = buildFact(
  /CUDA_COMPILER[\s="']+[\w/.-]*clang|CUDA_COMPILER_ID[}"]*\s+(?:STREQUAL|MATCHES)\s+"?Clang|CUDA_COMPILER_ID:Clang|--cuda-gpu-arch|--cuda-path|\bclang[^\n]{0,200}-x ?cuda\b/,
);

/** A compiler of the project's GPU code that does not have CCCL's headers on its path: "HIP" or "clang". */
export function compilerWithoutCccl(project: Project): string | undefined {
  if (usesHip(project) || hasHipSources(project) || scriptsUseHip(project)) return "HIP";
  return usesClangCuda(project) ? "clang" : undefined;
}

const buildsWithJitify = buildFact(/jitify/i);

/** Jitify gives NVRTC its own copies of the standard headers. */
export const usesJitify = oncePer(
  (project: Project) =>
    project.files(/jitify[^\\/]*$/i).length > 0 ||
    buildsWithJitify(project) ||
    sourcesOf(project).some(({ text }) => /include\s*[<"][^\n]*jitify/.test(text)),
);

const CUDA_CODE = /\b__(?:device|global)__\b|\b__CUDA(?:CC|_ARCH)_|include\s*[<"](?:cuda[_./]|thrust\/|cub\/|nvrtc\.h)/;

const buildsCuda = buildFact(/\b(?:LANGUAGES?|enable_language|find_package|project)\b[^)]{0,200}\bCUDA|\bnvcc\b/);

const projectUsesCuda = oncePer(
  (project: Project) =>
    project.files(/\.cuh?$/).length > 0 ||
    buildsCuda(project) ||
    headersOf(project).some(({ text }) => CUDA_CODE.test(text)),
);

/** False for plain C++ in a project with no CUDA. */
export function usesCuda({ file, project }: CppModel): boolean {
  return isCudaFile(file) || projectUsesCuda(project) || CUDA_CODE.test(file.text);
}
