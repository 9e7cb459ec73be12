export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/));
}

export const BUILT_IN_TYPES = wordSet(
  "void bool char wchar_t char8_t char16_t char32_t short int long signed unsigned float double __int128",
);

export const CLASS_KEYS = wordSet("class struct union");

/** Words of a declaration that are neither its type nor its name. */
export const SPECIFIERS = wordSet(`const volatile constexpr consteval constinit static extern inline virtual explicit
  friend mutable register thread_local typedef typename restrict __restrict __restrict__ __inline __inline__
  __forceinline __volatile__ __extension__ __thread _Complex __complex__ __device__ __host__ __global__ __forceinline__
  __noinline__ __shared__ __constant__ __managed__ __grid_constant__`);

/** Like `SPECIFIERS`, with arguments. */
export const SPECIFIER_CALLS = wordSet(
  "alignas _Alignas __align__ __attribute__ __attribute __declspec __launch_bounds__ __cluster_dims__ __maxnreg__",
);

/** Words that start a statement or a declaration, so that nothing but a macro can stand before them. */
export const STARTERS = wordSet(`if else for while do switch case default break continue return goto try throw delete
  template using namespace static_assert public private protected asm __asm __asm__`);

/** The other keywords that are no name. */
export const CONNECTIVES = wordSet(`and or not xor bitand bitor compl not_eq and_eq or_eq xor_eq new sizeof catch
  noexcept override final requires concept co_await co_return co_yield`);

const KEYWORDS = new Set(
  [BUILT_IN_TYPES, CLASS_KEYS, SPECIFIERS, SPECIFIER_CALLS, STARTERS, CONNECTIVES].flatMap((set) => [...set]),
);

export function isKeyword(word: string): boolean {
  return KEYWORDS.has(word);
}

const MACRO_SHAPE =
  /^(?:_*[A-Z][A-Z\d_]+|[A-Za-z]+_[A-Z][A-Z\d_]{2,}|[A-Z]{2,}_\w*[A-Z]{2}|__\w+|_[A-Z]\w*_|_Pragma|va_arg)$/;

/** By the conventions that nearly all code follows. */
export function looksLikeMacro(word: string): boolean {
  return MACRO_SHAPE.test(word) && !isKeyword(word);
}

/** For a word that is called with no semicolon after it, a prefix in capitals is enough: `EMIT_kernel(int)`. */
export function looksLikeMacroCall(word: string): boolean {
  return looksLikeMacro(word) || /^[A-Z]{3,}_/.test(word);
}
