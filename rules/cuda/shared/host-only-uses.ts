import { buildsWithRelaxedConstexpr, usesCuda, usesRelaxedConstexpr } from "../../../parsers/cpp/build.ts";
import { type Family, rowsWith, shortName } from "../../../parsers/cpp/cccl/table.ts";
import { isRedeclared, type Use, useOf } from "../../../parsers/cpp/cccl/uses.ts";
import { isOnlyFor } from "../../../parsers/cpp/configurations.ts";
import {
  type ExecutionSpace,
  executionSpaceOf,
  functionAround,
  mayRunOnDevice,
  runsOnDevice,
} from "../../../parsers/cpp/execution-space.ts";
import { fullNameOf } from "../../../parsers/cpp/lookup.ts";
import type { CppModel } from "../../../parsers/cpp/model.ts";
import { codeAfter, namesMatching, templateArgumentsAfter } from "../../../parsers/cpp/names.ts";
import type { SyntaxNode } from "../../../parsers/syntax/node.ts";
import { groupBy, once, oncePer } from "../../../src/collections.ts";
import type { Settings } from "../../../src/settings/settings.ts";
import { type Span, spanContains } from "../../../src/source-file.ts";
import { fixUse, headersFor, type Outcome } from "./codemod.ts";
import { migration } from "./migrations.ts";
import { rename } from "./rewrites.ts";

/** A name of the standard library in device code. */
export interface DeviceUse extends Use {
  readonly space: ExecutionSpace;
  /** The outermost function or lambda around it that runs on the device. */
  readonly owner: Span;
  /** False where the name is only mentioned: in a pointer type, a trait's argument or `sizeof`. */
  readonly runsHostCode: boolean;
}

const hostOnlyPattern = once(() => {
  const names = rowsWith("host-only", "companion").map(({ from }) => shortName(from));
  return new RegExp(`std\\s*::\\s*(?:${names.join("|")})\\b(?<!\\bcuda::std::\\w+)`, "g");
});

const deviceUses = oncePer((model: CppModel): readonly DeviceUse[] => {
  if (buildsWithRelaxedConstexpr(model.project) || !usesCuda(model)) return [];
  return namesMatching(model, hostOnlyPattern()).flatMap((name) => {
    if (!mayRunOnDevice(model, name.start) || isOnlyFor(model, name.start, "hip", "old-version", "host")) return [];
    const use = useOf(model, name);
    // A macro's argument that is no expression is hidden from the tree.
    const node = use && model.nodeAt(use.end - 1);
    if (!use || !node || node.end !== use.end || isRedeclared(model, use.row)) return [];
    const space = executionSpaceOf(model, node);
    if (!space || !runsOnDevice(space) || isForHostTarget(node) || usesRelaxedConstexpr(model)) return [];
    return { ...use, space, owner: outermostDeviceFunction(model, node), runsHostCode: runsHostCode(model, use, node) };
  });
});

/** The names in a file's device code that only the host can call, each with its fix. */
export function hostOnlyRenames(model: CppModel, settings: Settings): (Outcome & { use: DeviceUse })[] {
  if (deviceUses(model).length === 0) return [];
  const alone = deviceUses(model).filter(({ row, runsHostCode }) => !row.family && runsHostCode);
  const families = [...familiesIn(model)].flatMap(([family, functions]) => {
    const company = { headers: headersFor(functions.flat(), settings), migration: migrationOf(model, family) };
    return functions.flatMap((uses) => {
      const edits = [...uses.map((use) => rename(model, use, use.row.to)), ...helpersOf(model, family, uses)];
      return reportedAmong(uses).map((use) => {
        const outcome = fixUse(model, settings, use, company);
        return {
          use,
          ...(outcome.fix ? { fix: { ...outcome.fix, edits: [...outcome.fix.edits, ...edits] } } : outcome),
        };
      });
    });
  });
  return [...alone.map((use) => ({ use, ...fixUse(model, settings, use) })), ...families];
}

/** By family, the uses in each function that has one to report. A function's uses move together. */
const familiesIn = oncePer((model: CppModel) => {
  const members = deviceUses(model).filter(({ row }) => row.family);
  const functions = [...groupBy(members, ({ row, owner }) => `${row.family} ${owner.start}`).values()];
  return groupBy(
    functions.filter((uses) => reportedAmong(uses).length > 0),
    ([{ row }]) => row.family as Family,
  );
});

/** `std::get` goes unsaid beside the `std::tuple` that it is used on. */
function reportedAmong(uses: readonly DeviceUse[]): DeviceUse[] {
  const running = uses.filter(({ runsHostCode }) => runsHostCode);
  const types = running.filter(({ row }) => row.status === "host-only");
  return types.length > 0 ? types : running.filter(({ row }) => /make_|tie/.test(row.from));
}

function migrationOf(model: CppModel, family: Family) {
  return migration(model, `the move of the standard \`${family}\` family in device code`, (other) =>
    familiesIn(other).has(family),
  );
}

/** Renames the functions that would no longer take the family's type: `std::abs` for complex, `std::get` for arrays. */
function helpersOf(model: CppModel, family: Family, [use]: readonly [DeviceUse, ...DeviceUse[]]) {
  const forComplex = rowsWith("working").flatMap((row) =>
    row.family === "complex" && row.from !== "thrust::complex" ? shortName(row.from) : [],
  );
  const words = {
    complex: [...forComplex, "real", "imag"],
    array: ["get"],
    tuple: [
      "apply",
      "tuple_cat",
      "forward_as_tuple",
      "ignore",
      "tuple_size",
      "tuple_size_v",
      "tuple_element",
      "tuple_element_t",
    ],
  }[family as string];
  if (!words) return [];
  return namesMatching(model, new RegExp(`\\bstd::(?:${words.join("|")})\\b`, "g"))
    .filter((name) => spanContains(use.owner, name.start) && fullNameOf(model, name)?.[0] === "std")
    .map(({ file, start, parts: [, word] }) => rename(model, file.at(start, word?.end), `cuda::std::${word?.text}`));
}

function outermostDeviceFunction(model: CppModel, node: SyntaxNode): Span {
  const owners = node.ancestors().filter((ancestor) => functionAround(ancestor) === ancestor);
  return owners.findLast((owner) => runsOnDevice(executionSpaceOf(model, owner))) ?? node;
}

/** In the host's arm of libcu++'s `NV_IF_TARGET` and its kin. */
function isForHostTarget(node: SyntaxNode): boolean {
  return node.ancestors().some((argument) => {
    const list = argument.parent;
    if (!list?.is("argument_list") || !/^NV_(?:IF|IF_ELSE|DISPATCH)_TARGET$/.test(list.previous?.text ?? ""))
      return false;
    const test = argument.previous;
    return test?.text === "NV_IS_HOST" || (test?.previous?.text === "NV_IS_DEVICE" && argument === list.children[2]);
  });
}

function runsHostCode(model: CppModel, use: Use, node: SyntaxNode): boolean {
  const ancestors = node.ancestors();
  const inside = ancestors.slice(0, ancestors.indexOf(functionAround(node) as SyntaxNode));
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
    return codeAfter(model, end, /^(?:\(\s*\)|\{\s*\})?\s*(?:::|\.)\s*\w+\s*\)?\s*\(/) !== undefined;
  if (!family || use.row.status === "companion") return true;
  const isMentioned = codeAfter(model, end, from === "std::pair" ? /^(?:const\s*)?[*&]|^::/ : /^(?:const\s*)?\*|^::/);
  const isArgument = inside.some((ancestor) => ancestor.is("template_argument_list"));
  return !isMentioned && !isArgument;
}
