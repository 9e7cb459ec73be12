import {
  buildsWithRelaxedConstexpr,
  type CppModel,
  type CppNode,
  codeAfter,
  compilerOfUnit,
  type ExecutionSpace,
  executionSpaceOf,
  filesReaching,
  functionAround,
  isHeader,
  isOnlyFor,
  isRedeclared,
  macrosNamed,
  mayBuildAsCpp20,
  mayRunOnDevice,
  namesIn,
  namesWith,
  rowsWith,
  runsOnDevice,
  shortName,
  templateArgumentsAfter,
  type Use,
  useOf,
  usesCuda,
  usesRelaxedConstexpr,
} from "../../../parsers/cpp/index.ts";
import { once, oncePer, oncePerName } from "../../../src/core/index.ts";
import { searchCalls } from "../../../src/flow/index.ts";

/** A name of the standard library in device code. */
export interface DeviceUse extends Use {
  readonly space: ExecutionSpace;
  /** The outermost function or lambda around it that runs on the device. */
  readonly owner: CppNode;
  /** False where the name is only mentioned: in a pointer type, a trait's argument or `sizeof`. */
  readonly runsHostCode: boolean;
}

const hostOnlyWords = once(() => new Set(rowsWith("host-only", "companion").map(({ from }) => shortName(from))));

/** Before C++20. `--expt-relaxed-constexpr` lets device code call the others. */
const NOT_CONSTEXPR: ReadonlySet<string> = new Set(["swap"]);

function isAllowedByBuild(model: CppModel, { row }: Use): boolean {
  return usesRelaxedConstexpr(model) && (!NOT_CONSTEXPR.has(shortName(row.from)) || mayBuildAsCpp20(model));
}

export const deviceUses = oncePer((model: CppModel): readonly DeviceUse[] => {
  const names = namesIn(model, "std", hostOnlyWords());
  // NVRTC has no standard library, so any `std` that it sees is a shim.
  if (names.length === 0 || !usesCuda(model) || compilerOfUnit(model.file) === "nvrtc") return [];
  return names.flatMap((name) => {
    const macro = model.outline.macroAt(name.start);
    if (!(macro || mayRunOnDevice(model, name.start)) || !isForDevice(model, name.start)) return [];
    // The build files are read only now that device code has such a name.
    if (!name.parts.some(({ text }) => NOT_CONSTEXPR.has(text)) && buildsWithRelaxedConstexpr(model.project)) return [];
    const use = useOf(model, name);
    if (!use || isRedeclared(model, use.row) || isAllowedByBuild(model, use)) return [];
    // A macro's argument that is no expression is hidden from the tree.
    const node = model.nodeAt(use.end - 1);
    if (!node || node.end !== use.end) return [];
    // A type in a macro cannot move, since the code around its expansions would have to.
    const isLoose = macro && !use.row.family && !mayRunOnDevice(model, name.start);
    const space = isLoose ? deviceSpaceOfExpansions(model, macro.name) : deviceSpaceAt(model, node);
    if (!space) return [];
    return { ...use, space, owner: outermostDeviceFunction(model, node), runsHostCode: runsHostCode(model, use, node) };
  });
});

function isForDevice(model: CppModel, offset: number): boolean {
  return !isOnlyFor(model, offset, "hip", "old-version", "host", "relaxed-constexpr");
}

function deviceSpaceAt(model: CppModel, node: CppNode): ExecutionSpace | undefined {
  const space = executionSpaceOf(model, node);
  return runsOnDevice(space) && !isForHostTarget(node) ? space : undefined;
}

const macroOf = oncePerName((home: CppModel, name: string) => ({ home, name }));

/** Where the files that see a macro name it in code that a GPU may get. */
const expansionsOf = oncePer(({ home, name }: ReturnType<typeof macroOf>) =>
  (isHeader(home.file) ? [...filesReaching(home)] : [home]).flatMap((user) =>
    namesWith(user, name).flatMap(({ start }) => (isForDevice(user, start) ? { user, start } : [])),
  ),
);

/** The space of the first device code that expands a macro, directly or through other macros. */
const deviceExpansionOf = searchCalls({
  own(macro: ReturnType<typeof macroOf>) {
    for (const { user, start } of expansionsOf(macro)) {
      const node = mayRunOnDevice(user, start) ? user.nodeAt(start) : undefined;
      const space = node && deviceSpaceAt(user, node);
      if (space) return space;
    }
    return undefined;
  },
  next: (macro) =>
    expansionsOf(macro).flatMap(({ user, start }) => {
      const outer = user.outline.macroAt(start);
      return outer ? macroOf(user, outer.name) : [];
    }),
});

function deviceSpaceOfExpansions(home: CppModel, macro: string): ExecutionSpace | undefined {
  // Another branch may define the macro for the device.
  return macrosNamed(home, macro).length > 1 ? undefined : deviceExpansionOf(macroOf(home, macro))?.found;
}

function outermostDeviceFunction(model: CppModel, node: CppNode): CppNode {
  const owners = node.ancestors().filter((ancestor) => functionAround(ancestor) === ancestor);
  return owners.findLast((owner) => runsOnDevice(executionSpaceOf(model, owner))) ?? node;
}

/** In the host's arm of libcu++'s `NV_IF_TARGET` and its kin. */
function isForHostTarget(node: CppNode): boolean {
  return node.ancestors().some((argument) => {
    const list = argument.parent;
    if (!list?.is("argument_list") || !/^NV_(?:IF|IF_ELSE|DISPATCH)_TARGET$/.test(list.previous?.text ?? ""))
      return false;
    const test = argument.previous;
    return test?.text === "NV_IS_HOST" || (test?.previous?.text === "NV_IS_DEVICE" && argument === list.children[2]);
  });
}

const MEMBER_CALL = /^(?:\(\s*\)|\{\s*\})?\s*(?:::|\.)\s*\w+\s*\)?\s*\(/;

/** As in `using limits = std::numeric_limits<T>; limits::max()`, or after `using std::numeric_limits`. */
function isAliasCalled(model: CppModel, node: CppNode): boolean {
  const alias = node.closest("alias_declaration", "type_definition", "using_declaration");
  const name = (alias?.field("name") ?? alias?.field("declarator") ?? node).text;
  const isCalled = (other: CppNode) =>
    other.text === name && codeAfter(model, templateArgumentsAfter(model, other.end)?.end ?? other.end, MEMBER_CALL);
  return alias?.parent?.find(isCalled) !== undefined;
}

function runsHostCode(model: CppModel, use: Use, node: CppNode): boolean {
  const ancestors = node.ancestors();
  const inside = ancestors.slice(0, ancestors.indexOf(functionAround(node) as CppNode));
  if (
    inside.some((ancestor) =>
      ancestor.is("sizeof_expression", "alignof_expression", "decltype", "noexcept", "cuda_specifier"),
    )
  )
    return false;
  // nvcc lets a default argument through.
  if (inside.some(({ fieldName }) => fieldName === "default_value")) return false;
  const end = templateArgumentsAfter(model, use.end)?.end ?? use.end;
  const { from, family } = use.row;
  if (from === "std::numeric_limits")
    return codeAfter(model, end, MEMBER_CALL) !== undefined || isAliasCalled(model, node);
  const list = node.closest("template_argument_list");
  if (/^(?:is_\w+|same_as)$/.test(list?.previous?.text ?? "")) return false;
  if (!family || use.row.status === "companion") return true;
  const isMentioned = codeAfter(model, end, from === "std::pair" ? /^(?:const\s*)?[*&]|^::/ : /^(?:const\s*)?\*|^::/);
  const isArgument = inside.some((ancestor) => ancestor.is("template_argument_list"));
  return !isMentioned && !isArgument;
}
