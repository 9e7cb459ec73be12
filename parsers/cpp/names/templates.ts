import type { Span } from "../../../src/core/index.ts";
import { cudaStdNames } from "../cccl/standard-headers.ts";
import type { Item } from "../outline/items.ts";
import { argumentsOf, type Token, tokenize } from "../outline/tokens.ts";
import { isKeyword, wordSet } from "../outline/words.ts";

/** The first `template <...>` of an item. */
interface TemplateHead {
  /** The names that it declares. */
  readonly parameters: readonly string[];
  /** Concepts, the types of value parameters, and the `requires` clause. */
  readonly constraints: readonly Span[];
  /** `template <>`. */
  readonly isFullSpecialization: boolean;
}

export function templateHeadOf({ tokens, source, name }: Item): TemplateHead | undefined {
  const keyword = tokens.findIndex(({ text }) => text === "template");
  const list = tokens[keyword + 1];
  if (keyword < 0 || list?.text !== "<") return undefined;
  const declarations = argumentsOf(tokenize(source.code, list), 0).map((declaration) => {
    const assignment = declaration.findIndex(({ text }) => text === "=");
    return assignment < 0 ? declaration : declaration.slice(0, assignment);
  });
  const named = declarations.filter((declaration) => declaration.length > 1 && declaration.at(-1)?.isWord);
  const clause = tokens.find(({ text }) => text === "requires");
  return {
    parameters: named.map((declaration) => (declaration.at(-1) as Token).text),
    constraints: [
      ...named.flatMap((declaration) =>
        declaration[0]?.text === "template"
          ? []
          : { start: (declaration[0] as Token).start, end: (declaration.at(-1) as Token).start },
      ),
      ...(clause && name && clause.start < name.start ? [{ start: clause.end, end: name.start }] : []),
    ],
    isFullSpecialization: declarations.length === 0,
  };
}

/** Of the item, or of a class around it. */
export function isTemplateParameter(item: Item | undefined, word: string): boolean {
  return (
    item !== undefined && [item, ...item.ancestors()].some((scope) => templateHeadOf(scope)?.parameters.includes(word))
  );
}

const STANDARD_TYPES = wordSet(`vector list deque forward_list map multimap set multiset unordered_map unordered_set
  unordered_multimap unordered_multiset string wstring u16string u32string basic_string string_view basic_string_view
  shared_ptr unique_ptr weak_ptr function reference_wrapper bitset valarray atomic any allocator char_traits hash queue
  stack priority_queue type_index error_code ostream istream integral floating_point same_as u8string wstring_view
  u8string_view u16string_view u32string_view streamsize thread mutex exception exception_ptr type_info locale regex
  error_condition future default_delete FILE`);
const STANDARD_NAMESPACES = wordSet("chrono filesystem ranges pmr");
const C_TYPEDEF =
  /^(?:u?int(?:_fast|_least)?(?:8|16|32|64|ptr|max)_t|s?size_t|ptrdiff_t|nullptr_t|__u?int128_t|__float128|_Float(?:16|32|64)|true|false|auto|nullptr|decltype)$/;

/**
 * Whether a stretch of an item names anything but built-in types, the standard library and the item's own template
 * parameters. An unknown name counts as the program's. Inside `std`, standard names need no qualifier.
 */
export function namesProgramType(item: Item, span: Span, isInStd: boolean, ignored: readonly string[] = []): boolean {
  const parameters = templateHeadOf(item)?.parameters ?? [];
  const tokens = tokenize(item.source.code, span);
  return tokens.some(({ text, isWord }, index) => {
    if (!isWord || isKeyword(text) || parameters.includes(text) || ignored.includes(text)) return false;
    // Only the first part of a qualified name says whose it is.
    if (
      tokens[index - 1]?.text === "::" &&
      (tokens[index - 2]?.text === ">" || (tokens[index - 2]?.isWord && !isKeyword(tokens[index - 2]?.text ?? "")))
    )
      return false;
    if (item.source.macro?.parameters?.includes(text)) return true;
    if (text === "std" || (text === "cuda" && tokens[index + 2]?.text === "std") || C_TYPEDEF.test(text)) return false;
    const isQualified = tokens[index - 1]?.text === "::";
    return !(
      isInStd &&
      !isQualified &&
      (STANDARD_TYPES.has(text) || STANDARD_NAMESPACES.has(text) || cudaStdNames().has(text))
    );
  });
}
