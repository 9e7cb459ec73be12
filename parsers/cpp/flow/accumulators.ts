// Locals whose first use builds on a value that they were never given.
import { countLeading, groupBy, offsetsOfWord, withoutParentheses, withParentheses } from "../../../src/core/index.ts";
import { type Declared, hasSpecifier, usesOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { skipSpaceBack } from "../outline/tokens.ts";
import { macrosNamed, wordsBehind } from "../preprocessor/macros.ts";
import { argumentPlaceOf, callOf, operatorOf } from "../syntax/expressions.ts";
import { numberKindOf } from "../types/cpp-type.ts";
import { typeOf } from "../types/type-of.ts";
import { ownerOf } from "./function-flow.ts";
import { LOOP_STATEMENTS, pathUp } from "./statements.ts";

/** CUDA's vector types have no constructor. */
const VECTOR = /^(?:float|double|u?(?:char|short|int|long|longlong))[1-4]$/;
const ATOMIC_UPDATE = /^atomic(?:Add|Sub|Min|Max|Inc|Dec|And|Or|Xor)/;

/** The element of a local array that a name starts, or else the name. */
function elementAround(name: CppNode): CppNode {
  const outer = withParentheses(name);
  const isIndexed = outer.parent?.is("subscript_expression") && outer.fieldName === "argument";
  return isIndexed && outer.parent ? elementAround(outer.parent) : outer;
}

/** The `+=`, `++` or atomic that changes a local, or one of its elements or components, by its old value. */
function updateThrough(name: CppNode): CppNode | undefined {
  const element = elementAround(name);
  const isComponent = element.parent?.is("field_expression") && operatorOf(element.parent) === ".";
  const target = isComponent && element.parent ? withParentheses(element.parent) : element;
  const { parent } = target;
  if (parent?.is("update_expression")) return parent;
  if (parent?.is("assignment_expression"))
    return target.fieldName === "left" && /^[-+*|]=$/.test(operatorOf(parent)) ? parent : undefined;
  const place = parent?.is("pointer_expression") && operatorOf(parent) === "&" ? argumentPlaceOf(parent) : undefined;
  return place?.position === 0 && ATOMIC_UPDATE.test(callOf(place.call)?.name ?? "") ? place.call : undefined;
}

function holdsPlainNumbers(variable: Declared, use: CppNode): boolean {
  const element = withoutParentheses(elementAround(use));
  const type = typeOf(element);
  const isOwnMemory = variable.depth === 0 ? !element.is("subscript_expression") : variable.isArray;
  const isPointerTable = variable.nameNode.closest("pointer_declarator") !== undefined;
  return (
    isOwnMemory && !isPointerTable && type?.depth === 0 && (numberKindOf(type) !== undefined || VECTOR.test(type.name))
  );
}

/** Whether a macro or another `#if` branch names a local before the update, where its tree does not show it. */
function mayBeSetUnseen({ name, nameNode }: Declared, use: CppNode): boolean {
  const { model } = use;
  const isBetween = (offset: number) => nameNode.end <= offset && offset < use.start;
  if (model.offsetsOf(name).some((offset) => isBetween(offset) && model.outline.isCode(offset))) return true;
  const words =
    model.outline
      .code()
      .slice(nameNode.end, use.start)
      .match(/\b[A-Za-z_]\w*/g) ?? [];
  return words.some((word) => macrosNamed(model, word).length > 0 && wordsBehind(model, word).has(name));
}

/** The update that is the first use of a local with no initializer, if no earlier round of a loop can have set it. */
export function firstUpdateOfUnset(variable: Declared): CppNode | undefined {
  const { kind, initializers, declaration, nameNode, isReference } = variable;
  if (kind !== "variable" || initializers.length > 0 || isReference || nameNode.closest("init_declarator"))
    return undefined;
  const [first, ...later] = usesOf(variable);
  const update = first && updateThrough(first);
  const isKept = hasSpecifier(variable, "static", "thread_local") && !hasSpecifier(variable, "__shared__");
  if (!first || !update || isKept || hasSpecifier(variable, "extern") || ownerOf(first) !== ownerOf(nameNode))
    return undefined;
  const loop = pathUp(update, declaration.parent).findLast((node) => node.is(...LOOP_STATEMENTS));
  const isSetInLoop = later.some((use) => loop?.contains(use) && !updateThrough(use) && !update.contains(use));
  const jumps = ownerOf(first).find((node) => node.is("goto_statement"));
  return isSetInLoop || jumps || !holdsPlainNumbers(variable, first) || mayBeSetUnseen(variable, first)
    ? undefined
    : update;
}

const UPDATED_NAME =
  /\b(\w+)[\s)]*(?:\[[^;]*?\][\s)]*)?(?:\.\s*\w+[\s)]*)?(?:[-+*|]=|\+\+|--)|(?:\+\+|--|\batomic\w+\s*\([\s(]*&)[\s(]*(\w+)/g;
const NO_INITIALIZER = /^\s*(?:\[[^\]]*\]\s*)*[,;]/;

/** Whether a mention that may update some name follows one that may declare it without a value. */
export function mayUpdateUnset(code: string): boolean {
  const updates = groupBy(code.matchAll(UPDATED_NAME), ([, before, after]) => before ?? after ?? "");
  return [...updates].some(([name, matches]) => {
    const offsets = offsetsOfWord(code, name);
    return matches.some(({ index }) => {
      const earlier = offsets[countLeading(offsets, (offset) => offset < index) - 1];
      return (
        earlier !== undefined &&
        NO_INITIALIZER.test(code.slice(earlier + name.length, index)) &&
        /[\w,]/.test(code.charAt(skipSpaceBack(code, earlier) - 1))
      );
    });
  });
}
