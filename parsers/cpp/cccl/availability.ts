import { basename } from "node:path";
import { capturesOf, oncePer, oncePerName, pathsByWord, projectFact, remember } from "../../../src/core/index.ts";
import { gatheredThroughIncludes } from "../build/files-seen.ts";
import { isHeader, isHostSource, modelsMentioning, oncePerProject } from "../build/project-files.ts";
import type { CppModel } from "../model.ts";
import { mayBeHidden, namespacesOpenAt, scopeAt } from "../names/lookup.ts";
import { codeAfter, nameAt } from "../names/written-names.ts";
import type { Branch } from "../outline/branches.ts";
import { statementBefore } from "../outline/statement-tokens.ts";
import { conditionsAt, isImpliedAt, isOnlyFor } from "../preprocessor/configurations.ts";
import {
  filesCompiledWith,
  filesReaching,
  type IncludeFilter,
  includesOf,
  reachesHeader,
} from "../preprocessor/includes.ts";
import { wordsBehind } from "../preprocessor/macros.ts";
import { bareOffsetsOf, libraryStatementsIn } from "./namespace-statements.ts";

export const CCCL_HEADER = /^(?:thrust|cub|cuda)\/(?!.*\.hpp$)/;

/** Whether every build that compiles `offset` has already included a header of CCCL. */
export function reachesCccl(model: CppModel, offset: number): boolean {
  if (reachesHeader(model, CCCL_HEADER, isUnconditional)) return true;
  if (conditionsAt(model, offset).length === 0) return false;
  const isTaken: IncludeFilter = (includer, { start }) => isImpliedAt(includer, start, model, offset);
  const branch = model.outline.branches.at(offset);
  return remember(branchesWithCccl(model), branch, () => reachesHeader(model, CCCL_HEADER, isTaken));
}

const isUnconditional: IncludeFilter = (includer, { start }) => conditionsAt(includer, start).length === 0;

const branchesWithCccl = oncePer((_: CppModel) => new Map<Branch | undefined, boolean>());

const isSeenByHost: IncludeFilter = (includer, { start }) => !isOnlyFor(includer, start, "cuda");

const namesWrapped = projectFact((project) =>
  pathsByWord(project, /\.(?:pyx|pxd|pxi)(?:\.\w+)?$/, ({ text }) =>
    capturesOf(/extern\s+from\s+["']<?([^"'>]+)/g, text).map((header) => basename(header)),
  ),
);

/** Whether the C++ that Cython generates, which a host compiler usually gets, may reach `offset`. */
export function isReachedFromCython(model: CppModel, offset: number): boolean {
  const wrapped = namesWrapped(model.project);
  if (wrapped.size === 0 || isOnlyFor(model, offset, "cuda") || reachesCccl(model, offset)) return false;
  return [...filesReaching(model, isSeenByHost)].some(({ file }) => wrapped.has(basename(file.path)));
}

/** A source through which a host compiler gets the file. Some projects include even `.cu` files in one. */
export const hostSourceReaching = oncePer((model: CppModel): CppModel | undefined => {
  for (const includer of filesReaching(model, isSeenByHost)) if (isHostSource(includer.file)) return includer;
  return undefined;
});

/** A source through which a host compiler reaches `offset`, with no sign that CCCL is on its path. */
export function hostSourceWithoutCccl(model: CppModel, offset: number): CppModel | undefined {
  if (isOnlyFor(model, offset, "cuda") || reachesCccl(model, offset)) return undefined;
  return hostSourceReaching(model);
}

/** Whether the file includes HIP's headers in some branch, and no condition keeps `offset` from those builds. */
export function mayBeBuiltWithHip(model: CppModel, offset: number): boolean {
  if (isOnlyFor(model, offset, "cuda") || /HIP|ROCM/.test(conditionsAt(model, offset).join())) return false;
  return reachesHeader(model, /^(?:hip|hipcub|rocprim)\//);
}

/** Libraries whose namespace has a `cuda` of its own. */
const HAS_NESTED_CUDA = /^(?:thrust|at|c10|torch|cv|arrow|onnxruntime)$/;

const filesOpeningThrust = oncePerProject((model) =>
  modelsMentioning(model, "thrust").filter((other) =>
    libraryStatementsIn(other).some(({ alias, namespace }) => !alias && namespace === "thrust"),
  ),
);

/** The files that may be included where another's `using namespace thrust` is in force. */
const filesUnderOpenThrust = oncePerProject(
  (model) => new Set(filesOpeningThrust(model).filter(leaksThrust).flatMap(filesCompiledWith)),
);

function leaksThrust(model: CppModel): boolean {
  const end = isHeader(model.file) ? model.file.text.length : (includesOf(model).at(-1)?.start ?? 0);
  return namespacesOpenAt(model, end).includes("thrust");
}

/** Whether a file that has `using namespace thrust` anywhere may expand this macro. */
const isExpandedNearThrust = oncePerName((model: CppModel, macro: string) =>
  filesOpeningThrust(model).some((opener) =>
    [...new Set(opener.file.text.match(/\w+/g))].some((word) => wordsBehind(opener, word).has(macro)),
  ),
);

/** As a template parameter, a typedef or a class, which a derived class may see. */
const cudaTypesSeenBy = gatheredThroughIncludes((model) =>
  bareOffsetsOf(model, "cuda").filter((offset) => {
    const words = nameAt(model, offset)?.end === offset + "cuda".length ? statementBefore(model, offset) : [];
    const isTypedef = words.includes("typedef") && codeAfter(model, offset + "cuda".length, /^;/) !== undefined;
    return isTypedef || /^(?:typename|class|struct|using)$/.test(words.at(-1) ?? "");
  }),
);

/** Whether `cuda::` at `offset` may find another namespace of that name, so that it must be `::cuda::`. */
export function needsGlobalCuda(model: CppModel, offset: number): boolean {
  const macro = model.outline.macroAt(offset);
  return (
    mayBeHidden(model, offset, "cuda") ||
    cudaTypesSeenBy(model).length > 0 ||
    reachesHeader(model, /^(?:ATen|c10|torch)\//) ||
    namespacesOpenAt(model, offset).some((name) => HAS_NESTED_CUDA.test(name)) ||
    HAS_NESTED_CUDA.test(scopeAt(model, offset)[0] ?? "") ||
    (macro !== undefined && isExpandedNearThrust(model, macro.name)) ||
    (isHeader(model.file) && filesUnderOpenThrust(model).has(model))
  );
}
