import type { Entity } from "../names/resolve.ts";
import type { CppNode } from "../node.ts";

/** What template parameters stand for, by name. */
export type Bindings = ReadonlyMap<string, () => Type | undefined>;

/** A type once the project's aliases are followed. References and `const` are dropped. */
export interface Type {
  /** Without template arguments: "unsigned long", "std::vector", "cub::BlockReduce::TempStorage". */
  readonly name: string;
  /** How many pointers, arrays or iterators lead to it. */
  readonly depth: number;
  readonly isVolatile?: boolean;
  /** How the code spelled it, before any alias was followed. */
  readonly written?: CppNode | undefined;
  /** The arguments of its template, as written and as types. */
  readonly arguments?: readonly { readonly node: CppNode; readonly type: () => Type | undefined }[];
  /** If it is a class of the project's. */
  readonly definition?: Entity;
  /** The template with all its specializations, or the class in each `#if` branch, if there are several. */
  readonly variants?: readonly Entity[];
  readonly bindings?: Bindings;
}

export function named(name: string): Type {
  return { name, depth: 0 };
}

/** `long` counts as wide, as on Linux. `narrow` is any smaller integer. */
export type NumberKind = "narrow" | "wide" | "float" | "double";

const STANDARD = /^(?:(?:cuda::)?std::)/;
const WIDE =
  /^(?:(?:unsigned )?long(?: long)?|s?size_t|ptrdiff_t|u?int(?:(?:_fast|_least)?64|ptr|max)_t|ulong|(?:Py_ssize_t|npy_u?int(?:p|64)))$/;
const NARROW = /^(?:bool|(?:unsigned )?(?:char|short|int)|u?int(?:_least)?(?:8|16|32)_t|uint|ushort)$/;

function kindOfName(name: string): NumberKind | undefined {
  const bare = name.replace(STANDARD, "");
  if (bare === "float") return "float";
  if (bare === "double" || bare === "long double") return "double";
  if (WIDE.test(bare)) return "wide";
  return NARROW.test(bare) ? "narrow" : undefined;
}

export function numberKindOf(type: Type | undefined): NumberKind | undefined {
  return type?.depth === 0 ? kindOfName(type.name) : undefined;
}

/** A 64-bit integer or a floating type. */
export function isWiderThanInt(type: Type | undefined): boolean {
  return (numberKindOf(type) ?? "narrow") !== "narrow";
}

/** One spelling for each built-in type: `long unsigned int` is "unsigned long". */
export function builtInName(spelling: string): string {
  const words = spelling.split(/\s+/);
  const sizes = words.filter((word) => word === "short" || word === "long");
  const [base] = words.filter((word) => !/^(?:short|long|(?:un)?signed|int|const|volatile)$/.test(word));
  const rest = base ?? (sizes.length > 0 ? [] : "int");
  return [words.includes("unsigned") ? "unsigned" : [], sizes, rest].flat().join(" ");
}

const LIBRARY =
  /^(?:std|cuda|thrust|cub|hipcub|rmm)::|^(?:(?:cuda|hip)[A-Z]\w+|CUstream|(?:float|double|u?int)[1-4]|dim3|void)$/;

/** Whether the name is the language's or the toolkit's, so that no shim of the project's changes its meaning. */
export function isStandardName(name: string): boolean {
  return LIBRARY.test(name) || kindOfName(name) !== undefined;
}

const RANKS: readonly (NumberKind | undefined)[] = ["narrow", "wide", "float", "double"];

/** The type of arithmetic on two operands. */
export function commonType(left: Type | undefined, right: Type | undefined): Type | undefined {
  const [a = -1, b = -1] = [left, right].map((type) => RANKS.indexOf(numberKindOf(type)));
  if (a < 0 || b < 0) return undefined;
  return a >= b ? left : right;
}

const UNKNOWN = "?";

/** Templates whose first argument is the type of their elements. */
const CONTAINER =
  /(?:^|::)(?:(?:(?!make_)\w+_)?u?vector|(?:val)?array|deque|(?:forward_|initializer_)?list|(?:unordered_)?(?:multi)?set|(?:(?!make_)\w+_)?[sS]pan|(?:device|unique|shared)_ptr)$/;

export function isContainer(name: string): boolean {
  return CONTAINER.test(name);
}

/** What `*x` and `x[i]` give. */
export function elementOf(type: Type | undefined): Type | undefined {
  if (!type) return undefined;
  if (type.name === UNKNOWN && type.depth === 1) return undefined;
  if (type.depth > 0) return { ...type, depth: type.depth - 1 };
  if (!isContainer(type.name)) return undefined;
  const element = type.arguments?.[0]?.type();
  // `unique_ptr<T[]>` holds many a `T`.
  return element && type.arguments?.[0]?.node.text.endsWith("]") ? elementOf(element) : element;
}

/** What a declarator with so many `*` and `[]` makes of a type. A pointer is known to be one, whatever it leads to. */
export function declaredPointerTo(type: Type | undefined, levels: number): Type | undefined {
  return pointerTo(type ?? (levels > 0 ? named(UNKNOWN) : undefined), levels);
}

export function pointerTo(type: Type | undefined, levels = 1): Type | undefined {
  return type && { ...type, depth: type.depth + levels };
}

/** A spelling of a number's type that is valid at `place`: the code's own, if it stands in the same function. */
export function spellingAt({ name, written }: Type, place: CppNode): string {
  if (written && place.root === written.root) return written.file.slice(written).replace(/[\s\\]+/g, " ");
  if (name.startsWith("cuda::")) return `::${name}`;
  return name;
}

/** The type, if all are the same. */
export function agreed(types: readonly (Type | undefined)[]): Type | undefined {
  const [first] = types;
  return types.every((type) => type?.name === first?.name && type?.depth === first?.depth) ? first : undefined;
}

/** Each class that a type may be. */
export function definitionsOfClass({ definition, variants }: Type): readonly Entity[] {
  return variants ?? (definition ? [definition] : []);
}

const BYTES: readonly (readonly [name: RegExp, bytes: number])[] = [
  [/^(?:bool|byte|(?:unsigned )?char|u?int8_t)$/, 1],
  [/^(?:(?:unsigned )?short|u?int16_t|ushort|half|__half|(?:__)?nv_bfloat16)$/, 2],
  [/^(?:(?:unsigned )?int|u?int32_t|uint|float)$/, 4],
  [/^(?:double|(?:float|u?int)2)$/, 8],
  [WIDE, 8],
  [/^(?:double2|(?:float|u?int)4)$/, 16],
];

/** The size of a built-in type, as on Linux. */
export function byteSizeOf(type: Type | undefined): number | undefined {
  const name = type?.depth === 0 ? type.name.replace(STANDARD, "") : "";
  return BYTES.find(([pattern]) => pattern.test(name))?.[1];
}
