import { indexOfWord, oncePer, projectFact } from "../../../src/core/index.ts";
import { summarize } from "../../../src/flow/index.ts";
import { buildFact } from "../build/build-files.ts";
import { gatheredThroughIncludes } from "../build/files-seen.ts";
import { ANY_SOURCE } from "../build/project-files.ts";
import { isExampleCode } from "../build/test-code.ts";
import { callersOf } from "../calls/callers.ts";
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

/** The first tensor parameter of the functions and lambdas around a node. */
export function tensorAround(node: CppNode): TensorParameter | undefined {
  const owners = node.ancestors().filter((owner) => owner.is("function_definition", "lambda_expression"));
  return owners.flatMap(tensorParametersOf)[0];
}

const buildsExtension = buildFact(/\bCUDAExtension\b|\bcpp_extension\b|find_package\s*\(\s*Torch\b/);

const isNamedByTorchFile = projectFact((project, word) =>
  project.filesMentioning(ANY_SOURCE, word).some((path) => {
    const text = project.glance(path)?.text ?? "";
    return indexOfWord("Tensor", text) >= 0 && TORCH_WORD.test(text);
  }),
);

/** Whether a file with PyTorch's headers names the function, or one of the same file's that leads to it. */
const isNearTorch = oncePer((owner: CppNode): boolean => {
  const { model } = owner;
  if (mayUseTorch(model)) return true;
  const names = new Set(buildsExtension(model.project) ? [declaredBy(owner).at(-1)?.name] : []);
  for (const name of names) {
    if (!name) continue;
    if (isNamedByTorchFile(model.project, name)) return true;
    const callers = model.offsetsOf(name).flatMap((offset) => model.outline.itemsAt(offset));
    for (const { kind, name: caller } of callers) if (kind === "function") names.add(caller?.parts.at(-1));
  }
  return false;
});

/** A tensor of an operator that calls the function around `node`, such as a launcher that takes plain pointers. */
export function tensorOfCallersAt(node: CppNode): TensorParameter | undefined {
  const owner = node.closest("function_definition");
  return owner && isNearTorch(owner) ? tensorOfCallers(owner) : undefined;
}

const tensorOfCallers: (owner: CppNode) => TensorParameter | undefined = summarize<
  CppNode,
  TensorParameter | undefined
>({
  assumed: undefined,
  unknown: undefined,
  compute(owner) {
    for (const call of callersOf(owner).calls) {
      const tensor = tensorAround(call) ?? tensorOfCallersAt(call);
      if (tensor && !isExampleCode(call.model)) return tensor;
    }
    return undefined;
  },
  equals: (a, b) => (a === undefined) === (b === undefined),
});

/** Whether a file, or one that it includes, names one of PyTorch's headers or namespaces. */
export function mayUseTorch(model: CppModel): boolean {
  return torchNamesSeenBy(model).length > 0;
}

const TORCH_WORD = /[<"](?:torch|ATen|c10)\/|\b(?:at|torch)::|namespace (?:at|torch)\b/;
const torchNamesSeenBy = gatheredThroughIncludes(({ file }) => TORCH_WORD.exec(file.text) ?? []);
