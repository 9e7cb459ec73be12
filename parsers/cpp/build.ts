import { oncePer } from "../../src/collections.ts";
import type { Project } from "../../src/workspace/project.ts";
import type { CppModel } from "./model.ts";
import { headersOf, isCudaFile, readAll } from "./project-files.ts";

const BUILD_FILE =
  /(?:^|[\\/])(?:CMakeLists\.txt|meson\.build|setup\w*\.py|build\w*\.py|pyproject\.toml|(?:GNUm|[Mm])akefile|BUILD)$|\.(?:cmake|mk|bazel|bzl)$/;

/** The text of the build files, without comments. */
const buildText = oncePer((project: Project) =>
  readAll(project, BUILD_FILE).map(({ text }) => text.replace(/(?:^|[ \t])#.*/gm, "")),
);

function buildFact(pattern: RegExp): (project: Project) => boolean {
  return oncePer((project: Project) => buildText(project).some((text) => pattern.test(text)));
}

/** Device code may then call `constexpr` host functions. PyTorch's extension builder passes the flag by itself. */
export const usesRelaxedConstexpr = buildFact(
  /expt-relaxed-constexpr|\bCUDAExtension\b|torch\.utils\.cpp_extension|torch\.utils import cpp_extension|find_package\s*\(\s*Torch\b/,
);

const usesHip = buildFact(
  /\bhipify|\bhipcc\b|\b(?:enable_language|find_package)\s*\(\s*hip\b|\b(?:LANGUAGES?|project\s*\()[^()]{0,200}\sHIP\b|\bHIP_ARCHITECTURES\b|\bROCM_HOME\b|\bhip_add_(?:library|executable)\b/i,
);

const usesClangCuda = buildFact(
  /CUDA_COMPILER[\s="']+[\w/.-]*clang|CUDA_COMPILER_ID[}"]*\s+(?:STREQUAL|MATCHES)\s+"?Clang|CUDA_COMPILER_ID:Clang|--cuda-gpu-arch|--cuda-path|\bclang[^\n]{0,200}-x ?cuda\b/,
);

/** A compiler of the project's GPU code that does not have CCCL's headers on its path: "HIP" or "clang". */
export function compilerWithoutCccl(project: Project): string | undefined {
  if (usesHip(project)) return "HIP";
  return usesClangCuda(project) ? "clang" : undefined;
}

const buildsWithJitify = buildFact(/jitify/i);

/** Jitify gives NVRTC its own copies of the standard headers. */
export const usesJitify = oncePer(
  (project: Project) =>
    project.files(/jitify[^\\/]*$/i).length > 0 ||
    buildsWithJitify(project) ||
    headersOf(project).some(({ text }) => /include\s*[<"][^\n]*jitify/.test(text)),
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
  return isCudaFile(file) || CUDA_CODE.test(file.text) || projectUsesCuda(project);
}
