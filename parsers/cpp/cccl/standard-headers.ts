import { once } from "../../../src/core/index.ts";
import { wordSet } from "../outline/words.ts";

const C_HEADERS = `assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal stdalign stdarg
  stdbool stddef stdint stdio stdlib string tgmath time uchar wchar wctype`;
const CPP_HEADERS = `algorithm any array atomic barrier bit bitset charconv chrono codecvt compare complex concepts
  condition_variable coroutine deque exception execution expected filesystem format forward_list fstream functional
  future initializer_list iomanip ios iosfwd iostream istream iterator latch limits list locale map mdspan memory
  memory_resource mutex new numbers numeric optional ostream print queue random ranges ratio regex scoped_allocator
  semaphore set shared_mutex source_location span sstream stack stdexcept stdfloat stop_token streambuf string
  string_view syncstream system_error thread tuple type_traits typeindex typeinfo unordered_map unordered_set utility
  valarray variant vector version`;

const standardHeaders = once(() => {
  const fromC = [...wordSet(C_HEADERS)].flatMap((name) => [`${name}.h`, `c${name}`]);
  return new Set([...fromC, ...wordSet(CPP_HEADERS)]);
});

export function isStandardHeader(header: string): boolean {
  return standardHeaders().has(header);
}

const sized = (...stems: string[]) =>
  stems.flatMap((stem) => [8, 16, 32, 64].map((bits) => `${stem}${bits}_t`)).join(" ");
const withSuffix = (suffix: string, names: string) => names.replace(/\w+/g, `$& $&${suffix}`);

/** The headers that `cuda::std` has under NVRTC from CCCL 3.0, with the names of theirs that kernels commonly use. */
const counterparts = once(
  (): Readonly<Record<string, string>> => ({
    array: "array",
    bit: "bit_cast popcount countl_zero countr_zero rotl rotr has_single_bit bit_ceil bit_floor bit_width",
    cassert: "",
    climits: "",
    cmath: `abs fabs sqrt cbrt exp exp2 expm1 log log2 log10 log1p pow hypot sin cos tan asin acos atan atan2 sinh cosh
      tanh asinh acosh atanh floor ceil round trunc rint nearbyint lround llround fmax fmin copysign frexp ldexp scalbn
      nextafter lgamma tgamma isnan isinf isfinite isnormal signbit`,
    complex: "complex real imag arg norm conj proj polar",
    cstddef: "size_t ptrdiff_t nullptr_t byte",
    cstdint: `${sized("int", "uint", "int_fast", "uint_fast", "int_least", "uint_least")} intptr_t uintptr_t intmax_t uintmax_t`,
    cstring: "memcpy memset",
    functional: `plus minus multiplies divides modulus negate equal_to not_equal_to greater less greater_equal less_equal
      logical_and logical_or logical_not bit_and bit_or bit_xor not_fn invoke identity min max`,
    initializer_list: "initializer_list",
    iterator: "distance advance next prev begin end iterator_traits reverse_iterator make_reverse_iterator",
    limits: "numeric_limits",
    optional: "optional nullopt nullopt_t make_optional",
    span: "span dynamic_extent",
    tuple:
      "tuple make_tuple tie get apply tuple_cat forward_as_tuple tuple_size tuple_size_v tuple_element tuple_element_t",
    type_traits: `true_type false_type bool_constant integral_constant void_t ${withSuffix(
      "_t",
      `enable_if conditional decay common_type underlying_type invoke_result make_signed make_unsigned remove_cv
      remove_const remove_volatile remove_reference remove_cvref remove_pointer remove_extent add_const add_pointer`,
    )} ${withSuffix(
      "_v",
      `is_same is_void is_integral is_floating_point is_arithmetic is_signed is_unsigned is_pointer is_reference
      is_lvalue_reference is_rvalue_reference is_const is_enum is_class is_array is_empty is_scalar is_base_of
      is_convertible is_constructible is_default_constructible is_trivially_copyable is_standard_layout is_invocable
      conjunction disjunction negation`,
    )}`,
    utility: `pair make_pair swap move forward exchange declval integer_sequence index_sequence make_index_sequence
      make_integer_sequence index_sequence_for`,
    variant: "variant visit monostate holds_alternative get_if",
  }),
);

/** "cuda/std/cstdint" for `cstdint` and `stdint.h`. */
export function counterpartOf(header: string): string | undefined {
  const name = header.replace(/^(\w+)\.h$/, "c$1");
  return Object.hasOwn(counterparts(), name) ? `cuda/std/${name}` : undefined;
}

/** By name, the header that declares it in `cuda::std`. */
export const cudaStdNames = once(
  (): ReadonlyMap<string, string> =>
    new Map(
      Object.entries(counterparts()).flatMap(([header, names]) =>
        (names.match(/\w+/g) ?? []).map((name) => [name, `cuda/std/${header}`] as const),
      ),
    ),
);

/** Functions that NVRTC has in the global namespace, but CCCL 3.0 not in `cuda::std`. */
export const GLOBAL_MATH = wordSet("fmod fma modf erf erfc remainder fdim");
