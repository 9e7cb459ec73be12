import { dirname } from "node:path";
import { isInside, once, oncePer, type Project } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { filesReaching, reachesHeader } from "../preprocessor/includes.ts";
import { BUILD_FILE, type BuildFile, buildFilesMatching, SCRIPT } from "./build-files.ts";
import { type Audience, CMAKE_FILE, cmakeAudiences } from "./cmake.ts";
import { compilerOfUnit } from "./cuda-unit.ts";
import { isNamedByBuild, sourcePatternsIn } from "./named-sources.ts";
import { isHeader } from "./project-files.ts";

const MAKEFILE = /(?:^|[\\/])(?:GNUm|[Mm])akefile$/;
const MAKE_RULE = /^[^\s=:][^=:\n]*:(?!=).*(?:\n\t.*)*/gm;
/** Other files may be included from anywhere. */
const STANDS_ALONE = /(?:^|[\\/])(?:setup\.py|meson\.build|(?:GNUm|[Mm])akefile)$/;

/** A compiler option. It holds for a file unless the build files show that the file is compiled without it. */
class Flag {
  constructor(private readonly pattern: RegExp) {}

  private readonly audiences = oncePer((project: Project) => {
    const files = [...buildFilesMatching(project, BUILD_FILE, this.pattern)];
    const others = files.filter(({ path }) => !CMAKE_FILE.test(path));
    const inBuild = others.map((file) => this.audienceOf(project, file));
    if (others.length < files.length && !inBuild.includes("all"))
      inBuild.push(...cmakeAudiences(project, this.pattern));
    const isInScript = once(() => {
      for (const { path } of buildFilesMatching(project, SCRIPT, this.pattern)) if (!BUILD_FILE.test(path)) return true;
      return false;
    });
    return { inBuild, isInScript };
  });

  /** A quick first answer, from the build files alone. */
  holdsThroughout(project: Project): boolean {
    return this.audiences(project).inBuild.includes("all");
  }

  readonly holdsFor = oncePer((model: CppModel): boolean => {
    const { project } = model;
    const { inBuild, isInScript } = this.audiences(project);
    if (this.holdsThroughout(project) || isInScript()) return true;
    if (inBuild.length === 0) return false;
    const sources = [...filesReaching(model)].flatMap(({ file }) => (isHeader(file) ? [] : file.path));
    const built = sources.filter((path) => isNamedByBuild(project, path));
    return built.length === 0 || built.some((path) => inBuild.some((gets) => gets === "all" || gets(path)));
  });

  private audienceOf(project: Project, { path, text }: BuildFile): Audience {
    if (!STANDS_ALONE.test(path)) return "all";
    const joined = text.replaceAll("\\\n", " ");
    const rules =
      MAKEFILE.test(path) && !this.pattern.test(joined.replace(MAKE_RULE, "")) ? joined.match(MAKE_RULE) : [];
    const byRule = (rules ?? []).flatMap((rule) =>
      this.pattern.test(rule) ? [sourcePatternsIn({ path, text: rule })] : [],
    );
    if (byRule.length > 0 && byRule.every(({ length }) => length > 0))
      return (source) => byRule.flat().some((pattern) => pattern.matches(source));
    if (dirname(path) === project.root) return "all";
    const named = sourcePatternsIn({ path, text });
    return (source) => isInside(dirname(path), source) || named.some((pattern) => pattern.matches(source));
  }
}

// PyTorch's extension builder passes the flag by itself.
const relaxedConstexpr = new Flag(
  /expt-relaxed-constexpr|\bCUDAExtension\b|torch\.utils(?:\.| import )cpp_extension|find_package\s*\(\s*Torch\b/,
);

const standard = (years: string) =>
  new Flag(new RegExp(String.raw`(?:(?:c|gnu)\+\+|(?:CUDA|CXX)_STANDARD[\s="]+|(?:cxx|cuda)_std_)(?:${years})\b`));
const beforeCpp17 = standard("98|03|0x|11|1y|14");
const fromCpp20 = standard("2[0-9a-c]|latest");

/** Whether the build files pass `--expt-relaxed-constexpr` for every file. */
export function buildsWithRelaxedConstexpr(project: Project): boolean {
  return relaxedConstexpr.holdsThroughout(project);
}

/** Whether the file's device code may call `constexpr` host functions. */
export function usesRelaxedConstexpr(model: CppModel): boolean {
  return (
    compilerOfUnit(model.file) === "torch" ||
    relaxedConstexpr.holdsFor(model) ||
    reachesHeader(model, /^torch\/extension\.h$/)
  );
}

export function mayBuildBeforeCpp17(model: CppModel): boolean {
  return beforeCpp17.holdsFor(model);
}

export function mayBuildAsCpp20(model: CppModel): boolean {
  return fromCpp20.holdsFor(model);
}
