// The types of literals, and of what the standard library, CUDA and PyTorch declare.

import type { CppNode } from "../node.ts";
import { type Call, numberOf } from "../syntax/expressions.ts";
import { elementOf, isContainer, named, pointerTo, type Type } from "./cpp-type.ts";

const ITERATOR = /^(?:c?r?(?:begin|end)|data|get|device_pointer_cast|raw_pointer_cast|next|prev)$/;

/** `begin`, `data` and the like, which lead from a container to its elements. */
export function isIteratorFunction(name: string): boolean {
  return ITERATOR.test(name);
}

export function literalType(node: CppNode): Type | undefined {
  const { value = 0, isFloating, suffix = "" } = numberOf(node) ?? {};
  if (isFloating) return /^[fl]?$/.test(suffix) ? named(suffix === "f" ? "float" : "double") : undefined;
  if (!/^[ulz]*$/.test(suffix)) return undefined;
  const limit = suffix === "" && !/^[-+]?0/.test(node.text) ? 2 ** 31 : 2 ** 32;
  return named(/[lz]/.test(suffix) || Math.abs(value) >= limit ? "long" : "int");
}

/** The `x` of a `float4` or a `dim3`. */
export function libraryMemberOf(owner: Type, name: string): Type | undefined {
  if (!/^[xyzw]$/.test(name)) return undefined;
  const scalar = owner.name === "dim3" ? "unsigned int" : /^(float|double|u?int)[1-4]$/.exec(owner.name)?.[1];
  return scalar === undefined ? undefined : named(scalar);
}

/** What a container's `data()`, `begin()` or `front()` gives. */
export function elementAccessOf(object: Type | undefined, method: string): Type | undefined {
  const element = object?.depth === 0 ? elementOf(object) : undefined;
  if (isIteratorFunction(method)) return pointerTo(element);
  return /^(?:at|front|back)$/.test(method) ? element : undefined;
}

/** One subscript of PyTorch's `PackedTensorAccessor32<T, N>` and its like: an element, or what leads to one. */
export function accessorElementOf(accessor: Type | undefined): Type | undefined {
  const [element, dimensions] =
    accessor?.depth === 0 && /TensorAccessor\d*$/.test(accessor.name) ? (accessor.arguments ?? []) : [];
  const count = dimensions && numberOf(dimensions.node)?.value;
  return count ? pointerTo(element?.type(), count - 1) : undefined;
}

/** Sizes and data of the containers and tensors that the project does not define. `explicit` is the `T` of `f<T>()`. */
export function libraryMethodOf(
  object: Type | undefined,
  call: Call,
  explicit: () => Type | undefined,
): Type | undefined {
  if (object?.definition) return undefined;
  if (call.name === "numel") return named("int64_t");
  if (/^(?:(?:const_|mutable_)?data_ptr|data)$/.test(call.name)) return pointerTo(explicit());
  if (object?.depth !== 0) return undefined;
  if (/(?:^|::)Tensor$/.test(object.name) && /^(?:size|stride)$/.test(call.name) && call.arguments.length === 1)
    return named("int64_t");
  const isStandard = isContainer(object.name) || /^std::(?:string|(?:unordered_)?map)$/.test(object.name);
  return isStandard && /^(?:size|length|capacity)$/.test(call.name) ? named("size_t") : undefined;
}
