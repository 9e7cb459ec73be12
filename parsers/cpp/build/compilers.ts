import { type Project, projectFact, someTextMatches } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { macrosNamed } from "../preprocessor/macros.ts";
import { buildFact, SCRIPT } from "./build-files.ts";
import { ANY_SOURCE, CUDA_FILE, HEADER, isCudaFile } from "./project-files.ts";

const usesHip = buildFact(
  /\bhipify|\bhipcc\b|\b(?:enable_language|find_package)\s*\(\s*hip\b|\b(?:LANGUAGES?|project\s*\()[^()]{0,200}\sHIP\b|\bHIP_ARCHITECTURES\b|\bROCM_HOME\b|(?:USE|ENABLE|WITH)_(?:HIP|ROCM)\b|\bhip_add_(?:library|executable)\b/i,
);

const scriptsUseHip = buildFact(/\bhipify|\bhipcc\b/, SCRIPT);
const hasHipSources = projectFact((project: Project) => project.files(/\.hip$/).length > 0);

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
export const usesJitify = projectFact(
  (project: Project) =>
    project.files(/jitify[^\\/]*$/i).length > 0 ||
    buildsWithJitify(project) ||
    someTextMatches(project, ANY_SOURCE, /include\s*[<"][^\n]*jitify/),
);

const CUDA_CODE = /\b__(?:device|global)__\b|\b__CUDA(?:CC|_ARCH)_|include\s*[<"](?:cuda[_./]|thrust\/|cub\/|nvrtc\.h)/;

const buildsCuda = buildFact(/\b(?:LANGUAGES?|enable_language|find_package|project)\b[^)]{0,200}\bCUDA|\bnvcc\b/);

const projectUsesCuda = projectFact(
  (project: Project) =>
    project.files(CUDA_FILE).length > 0 || buildsCuda(project) || someTextMatches(project, HEADER, CUDA_CODE),
);

/** False for plain C++ in a project with no CUDA. */
export function usesCuda({ file, project }: CppModel): boolean {
  return isCudaFile(file) || projectUsesCuda(project) || CUDA_CODE.test(file.text);
}

const compilesCudaAsCpp = buildFact(
  /\.cu\b[^)]{0,400}\bLANGUAGE\s+CXX|\$\{[^)]{0,400}\bLANGUAGE\s+CXX|-x\s*c\+\+|\s\/TP\b/,
);

/** Whether the project has a build for the CPU alone, in which a host compiler gets even its `.cu` files. */
export function hasBuildWithoutCuda(model: CppModel): boolean {
  return (
    compilesCudaAsCpp(model.project) || ["__device__", "__host__"].some((word) => macrosNamed(model, word).length > 0)
  );
}
