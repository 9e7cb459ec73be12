import { gatheredThroughIncludes } from "../build/files-seen.ts";
import type { CppModel } from "../model.ts";
import { candidatesIncluded, ownCandidates, scopeOfUse } from "../names/candidates.ts";
import { type Declared, declaredBy, parametersOf } from "../names/declarations.ts";
import { namespacesOpenAt, scopeAround } from "../names/lookup.ts";
import type { CppNode } from "../node.ts";
import type { Type } from "../types/cpp-type.ts";
import { typeOfDeclared } from "../types/type-of.ts";

const TORCH = /^(?:at|torch)$/;

/** Whether a type is one of PyTorch's, with one of these names, however its namespace was opened. */
function isTorchType(use: CppNode, type: Type | undefined, names: RegExp): boolean {
  const { model } = use;
  const path = type?.name.split("::") ?? [];
  const name = path.pop() ?? "";
  if (!type || !names.test(name)) return false;
  const { model: home, item } = type.definition ?? {};
  if (type.definition) return home !== undefined && item !== undefined && TORCH.test(scopeAround(home, item).join());
  if (path.length > 0) return TORCH.test(path.join());
  const imported = [...ownCandidates(use, name), ...candidatesIncluded(model, name)];
  const open = [...namespacesOpenAt(model, use.start), ...scopeOfUse(use)];
  return [...open, ...imported.flatMap(({ scope }) => scope.slice(-1))].some((scope) => TORCH.test(scope));
}

/** A parameter that holds a PyTorch tensor. */
export interface TensorParameter {
  readonly parameter: Declared;
  /** False for a list of tensors, or an optional one. */
  readonly isSingle: boolean;
}

export function tensorParametersOf(owner: CppNode): TensorParameter[] {
  return parametersOf(owner)
    .flatMap(declaredBy)
    .flatMap((parameter): TensorParameter[] => {
      const isTensor = (type: Type | undefined) => isTorchType(parameter.nameNode, type, /^Tensor(?:List)?$/);
      const holdsTensor = (type: Type | undefined): boolean =>
        isTensor(type) ||
        (/(?:vector|optional|ArrayRef)$/.test(type?.name ?? "") && holdsTensor(type?.arguments?.[0]?.type()));
      const type = typeOfDeclared(parameter);
      if (!holdsTensor(type)) return [];
      return [{ parameter, isSingle: type?.depth === 0 && type.name.endsWith("Tensor") }];
    });
}

/** A shortcut: whether a file, or one that it includes, names PyTorch's namespaces. */
export function mayUseTorch(model: CppModel): boolean {
  return torchNamesSeenBy(model).length > 0;
}

const torchNamesSeenBy = gatheredThroughIncludes(
  ({ file }) => /\b(?:torch|ATen|c10)\b|\bat\s*(?:::|[;/{])/.exec(file.text) ?? [],
);
