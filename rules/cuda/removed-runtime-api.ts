import {
  argumentsOfOldCall,
  buildFact,
  type CppModel,
  changedCalls,
  codeBefore,
  cpp,
  declarationsNamed,
  filesCompiledWith,
  includedFile,
  includesOf,
  isOnlyFor,
  macroSpelling,
  macrosNamed,
  namesMatching,
  namesWith,
  objectTypeOf,
  REMOVED_HEADERS,
  REMOVED_PROPERTIES,
  type RemovedName,
  removedName,
  removedNames,
  statementBefore,
  type WrittenName,
} from "../../parsers/cpp/index.ts";
import { defineRule, type Location, once, quote, type Report, replace, spanContains } from "../../src/core/index.ts";
import { updateCall } from "./shared/changed-calls.ts";
import { type Outcome, severityOfRemoval } from "./shared/codemod.ts";

const words = once(() => {
  const all = [...removedNames().keys(), ...changedCalls().keys(), ...REMOVED_PROPERTIES.keys(), "PFN_cu"];
  return new RegExp(all.join("|"), "g");
});
const triggers = once(() => new RegExp([words().source, ...REMOVED_HEADERS.keys()].join("|").replaceAll(".h", "")));

export default defineRule({
  id: "cuda/removed-runtime-api",
  language: cpp,
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "A part of the runtime, driver or library API that CUDA 13 removed or changed.",
    why: `Code that uses one of these stops compiling with CUDA 13:

- the \`cudaThread\` functions, launches on several devices, names that end in \`_v2\`, and the driver's \`PFN_\` types
  without a version;
- eight members of \`cudaDeviceProp\`, such as \`clockRate\` and \`computeMode\`;
- a device's number in \`cudaMemPrefetchAsync\` and \`cudaMemAdvise\`, and the old parameters of \`cuCtxCreate\`, of the
  functions on a graph's edges and of the batched copies;
- three result codes of cuFFT, cuBLASLt's atomic synchronization, and a few headers such as \`<nvToolsExt.h>\`.`,
    exempt: [
      "Branches for older versions of CUDA, and for HIP.",
      "Names and headers that the project defines itself.",
      "A header whose replacement another branch of the same `#if` includes.",
      "Members of the same name in other types.",
      "A `cudaStreamGetCaptureInfo` whose sixth argument is null, which both versions take.",
    ],
    info: [
      "In a file that is bundled, retired or never compiled, and in a macro that the project never uses.",
      "In a branch for debugging, or for a library that the project never includes.",
      "In a project that does not build with CUDA 12 either, since it binds texture references or targets only older GPUs.",
    ],
    fix: `A rename is safe where CUDA 12 has the new name with the same meaning. A new argument or header is unsafe, because older
toolkits may not take it. A member has no fix, because its replacement is a call that can fail.`,
    bad: {
      "info.cu": `int clock_khz(int device)
{
  cudaDeviceProp prop;
  cudaGetDeviceProperties(&prop, device);
  return prop.clockRate;
}
`,
    },
    good: {
      "info.cu": `int clock_khz(int device)
{
  int khz = 0;
  cudaDeviceGetAttribute(&khz, cudaDevAttrClockRate, device);
  return khz;
}
`,
    },
  },
  triggers,
  checkFile({ model, report }) {
    const found = [
      ...namesMatching(model, words()).flatMap((name) => findingAt(model, name) ?? []),
      ...removedIncludes(model),
    ];
    for (const finding of found.filter(({ at }) => !isOnlyFor(model, at.start, "hip", "old-version")))
      report({ ...finding, severity: severityOfRemoval(model, finding.at.start) });
  },
});

function findingAt(model: CppModel, name: WrittenName): Report | undefined {
  const at = name.parts.at(-1);
  if (!at) return undefined;
  if (name.isMember) return REMOVED_PROPERTIES.has(at.text) ? removedProperty(model, at) : undefined;
  const [removal, call] = [removedName(at.text), changedCalls().get(at.text)];
  const isInOwnNamespace = name.parts.length > 1 && !at.text.includes("multi_grid");
  if (isInOwnNamespace || !(removal || call) || isProjects(model, at.text)) return undefined;
  if (removal) {
    return {
      at,
      message: `CUDA 13 removed ${quote(at.text)}, so this does not compile there.`,
      advice: removal.advice ?? `Use ${quote(removal.to ?? "")}.`,
      ...rename(model, at, removal),
    };
  }
  const items = call && argumentsOfOldCall(model, name, call);
  return items && { at, ...updateCall(model, at.text, call, items) };
}

/** `#define cudaThreadExit hipDeviceReset` says nothing of CUDA builds, nor does another program's own loader. */
function isProjects(model: CppModel, word: string): boolean {
  const places = [
    ...macrosNamed(model, word),
    ...declarationsNamed(model, word).map(({ model, item }) => ({ model, start: item.start })),
  ];
  if (isCopiedDeclaration(model, word)) return true;
  return places.some(
    (place) => !isOnlyFor(place.model, place.start, "hip") && filesCompiledWith(model).includes(place.model),
  );
}

/** A wrapper that loads a library at run time has its own copy of the library's enumerators and function types. */
function isCopiedDeclaration(model: CppModel, word: string): boolean {
  const isEnumerator = (other: CppModel, start: number) =>
    codeBefore(other, start, /[{,]$/) && other.outline.itemAround(start)?.tokens.some(({ text }) => text === "enum");
  const isPointerType = (other: CppModel, start: number) => {
    const before = statementBefore(other, start);
    return before.includes("typedef") && before.at(-1) === "*";
  };
  const declaresIt = (other: CppModel) =>
    namesWith(other, word).some(({ start }) => isEnumerator(other, start) || isPointerType(other, start));
  return filesCompiledWith(model).some((other) => other.file.text.includes(word) && declaresIt(other));
}

function rename(model: CppModel, at: Location, { to, risk }: RemovedName): Outcome {
  if (!to) return { noFixBecause: "no name takes its place" };
  if (isProjects(model, to)) return { noFixBecause: `the project has a ${quote(to)} of its own` };
  const macro = macroSpelling(model, at.start);
  const isMappedForHip = macrosNamed(model, model.file.slice(at)).length > macrosNamed(model, to).length;
  const unsafeBecause = macro
    ? `${quote(macro)} uses the spelling of its argument`
    : (risk ?? (isMappedForHip ? "the project maps only the old name to HIP" : undefined));
  return { fix: { title: `Use ${quote(to)}`, edits: [replace(at, to)], unsafeBecause } };
}

function removedProperty(model: CppModel, member: Location): Report | undefined {
  const access = model.nodeAt(member.start)?.parent;
  if (!access?.is("field_expression") || access.fieldName === "function") return undefined;
  const name = model.file.slice(member);
  const type = objectTypeOf(access)?.name;
  const isKnownByCall = /DeviceProp(?:ertie)?s?\s*\(/.test(access.field("argument")?.text ?? "") && !type;
  if (type !== "cudaDeviceProp" && !isKnownByCall) return undefined;
  const attribute = REMOVED_PROPERTIES.get(name);
  return {
    at: member,
    anchor: access.start,
    message: `CUDA 13 removed ${quote(name)} from \`cudaDeviceProp\`, so this does not compile there.`,
    advice: attribute
      ? `Ask \`cudaDeviceGetAttribute\` for ${quote(attribute)}.`
      : "Drop it, and launch on each device with `cudaLaunchCooperativeKernel`.",
    noFixBecause: attribute ? "its replacement is a call that can fail" : "CUDA 13 has no launch on several devices",
  };
}

const putsNvtx3OnPath = buildFact(/include\/nvtx3|-I\S*nvtx3/);

/** Whether another branch of the `#if` around `offset` includes `header`, so that the build already chooses. */
function isIncludedInstead(model: CppModel, offset: number, header: string): boolean {
  const own = model.outline.branches.at(offset);
  const others = own?.alternatives.filter((branch) => branch !== own) ?? [];
  return includesOf(model).some(
    (include) => include.header === header && others.some((branch) => spanContains(branch, include.start)),
  );
}

function removedIncludes(model: CppModel): Report[] {
  return includesOf(model).flatMap((include) => {
    const to = REMOVED_HEADERS.get(include.header);
    if (!to || includedFile(model, include) || (to.startsWith("nvtx3") && putsNvtx3OnPath(model.project))) return [];
    if (isIncludedInstead(model, include.start, to)) return [];
    return {
      at: include.spelling,
      message: `CUDA 13 has no <${include.header}>, so this does not compile there.`,
      advice: `Include <${to}>.`,
      fix: {
        title: `Include <${to}>`,
        edits: [replace(include.spelling, `<${to}>`)],
        unsafeBecause: "the new header does not declare quite the same names",
      },
    };
  });
}
