// Objects from `new` that can find an owner without their pointer being handed on.

import { fewModelsMentioning } from "../build/project-files.ts";
import { basesOf, type Entity } from "../names/resolve.ts";
import type { CppNode } from "../node.ts";
import type { Item } from "../outline/items.ts";
import { numberKindOf, type Type } from "../types/cpp-type.ts";
import { baseTypesOf } from "../types/type-of.ts";
import { withAnyCasts } from "./pointers.ts";

const MOST_FILES = 64;
const MOST_BASES = 16;
/** `this` as a value, unless it is only compared or returned for chaining. */
const SELF = /(?<!return\s*\(?\s*\*\s*|[=!]=\s*)\bthis\b(?!\s*(?:->|[=!]=))/;

function handsOutItself({ model, declared: { name }, item }: Entity): boolean {
  const users = fewModelsMentioning(model, name, MOST_FILES);
  const hasSelf = ({ source, start, end }: Item) => SELF.test(source.code.slice(start, end));
  if (!item || !users || hasSelf(item)) return true;
  const items = users.flatMap((user) => user.offsetsOf(name).flatMap((at) => user.outline.itemsAt(at)));
  const methods = [...new Set(items)].filter((method) => method.name?.parts.at(-2) === name);
  const isConstructor = (method: Item) => method.name?.parts.at(-1) === name;
  const isOnlyDeclared = (method: Item) =>
    isConstructor(method) && !method.body && !method.tokens.some(({ text }) => text === "=");
  return methods.some(hasSelf) || (item.children.some(isOnlyDeclared) && !methods.some(isConstructor));
}

/** False for a number, a standard container, and a class of the project's in which no method hands out `this`. */
export function mayRegisterItself(type: Type | undefined): boolean {
  if (!type) return true;
  if (!type.definition) return !numberKindOf(type) && !/^std::(?:vector|string|map|set|list)$/.test(type.name);
  const classes = [type];
  for (const { definition, bindings } of classes) {
    if (!definition || classes.length > MOST_BASES || handsOutItself(definition)) return true;
    const bases = baseTypesOf(definition, bindings);
    if (bases.length < basesOf(definition).length) return true;
    classes.push(...bases);
  }
  return false;
}

/** `*p` as a value, or `p->data()` and the like: either may lead into the object after the pointer is gone. */
export function exposesObject(use: CppNode): boolean {
  const { parent } = withAnyCasts(use);
  if (parent?.is("field_expression"))
    return /^(?:data|c_str|front|begin|get|ptr)$/.test(parent.field("field")?.text ?? "");
  return (
    parent?.is("pointer_expression") === true &&
    !/^(?:argument|left|function)$/.test(withAnyCasts(parent).fieldName ?? "")
  );
}
