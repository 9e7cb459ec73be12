// For each row of the table, a statement that uses it. `i`, `j`, `f`, `p` and `Odd` are in scope.

const PRELUDE = `struct Odd {
  using argument_type = int;
  __host__ __device__ bool operator()(int x) const { return x % 2; }
  __host__ __device__ bool operator()(int x, int y) const { return (x + y) % 2; }
};
`;

const BY_NAME = {
  "negate logical_not identity": "i = @<int>{}(i);",
  "not_fn not1": "i = @(Odd{})(i);",
  not2: "i = @(Odd{})(i, j);",
  unary_function: "struct S : @<int, int> {};",
  binary_function: "struct S : Odd, public @<int, int, int> {};",
  pair: "@<int, int> a{i, j}; i = a.first;",
  make_pair: "i = @(i, j).first;",
  "tuple make_tuple get": "NS::tuple<int, int> a = NS::make_tuple(i, j); i = NS::get<1>(a);",
  tie: "@(i, j) = NS::make_tuple(j + 1, i + 1);",
  tuple_size: "i = @<NS::tuple<int>>::value;",
  tuple_element: "@<0, NS::tuple<int>>::type a = j; i = a;",
  array: "@<int, 2> a{i, j}; i = a[1];",
  "swap Swap": "@(i, j);",
  "min max CUB_MIN CUB_MAX DivideAndRoundUp CUB_QUOTIENT_CEILING CUB_ROUND_UP_NEAREST CUB_ROUND_DOWN_NEAREST":
    "i = @(i, j);",
  distance: "i = @(p, p + 1);",
  advance: "@(p, 1);",
  "next prev": "p = @(p);",
  iterator_traits: "@<int*>::value_type a = j; i = a;",
  iterator_value_t: "i = sizeof(@<int*>);",
  "iterator_difference_t iterator_reference_t": "@<int*> a = j; i = a;",
  "iterator_value iterator_difference iterator_reference": "typename @<int*>::type a = j; i = a;",
  reverse_iterator: "@<int*> a(p); i = *a;",
  make_reverse_iterator: "i = *@(p);",
  "optional nullopt": "NS::optional<int> a = NS::nullopt; i = a.value_or(j);",
  "nullopt_t in_place in_place_t": "i = sizeof(@);",
  make_optional: "i = *@(j);",
  numeric_limits: "f = @<float>::max();",
  "remove_cvref_t void_t": "@<int&>* a = p; p = static_cast<int*>(a);",
  complex: "@<float> z(f, f); f = (z * z).real();",
  pow: "f = @(NS::complex<float>(f, f), f).real();",
  polar: "f = @(f, f).real();",
  "Sum Difference Division Equality Inequality Max Min": "i = @{}(i, j);",
  Int2Type: "i = @<3>::VALUE;",
  FpLimits: "f = @<float>::Lowest() + @<float>::Max();",
  "LaneId WarpId LaneMaskLt LaneMaskLe LaneMaskGt LaneMaskGe": "i = @();",
  "CTA_SYNC ThreadTrap": "@();",
  "CTA_SYNC_AND CTA_SYNC_OR": "i = @(j);",
  FMUL_RZ: "f = @(f, f);",
  FFMA_RZ: "f = @(f, f, f);",
  remove_cvref: "@<int&>::type a = j; i = a;",
  WARP_SYNC: "@(~0u);",
  "WARP_ALL WARP_ANY WARP_BALLOT": "i = @(i > 0, ~0u);",
  SHFL_IDX_SYNC: "i = @(i, j, ~0u);",
  "CountingInputIterator ConstantInputIterator": "i = *@<int, long>(j);",
  TransformInputIterator: "i = *@<bool, Odd, int*>(p, Odd{});",
  // Those that only NVRTC needs replaced.
  declval: "decltype(@<int>()) a = 1; i = a;",
  is_same: "i = @<int, int>::value;",
  is_same_v: "i = @<int, int>;",
  is_floating_point_v: "i = @<float>;",
  enable_if_t: "@<true, int> a = j; i = a;",
  conditional_t: "@<true, int, long> a = j; i = a;",
  "size_t ptrdiff_t int64_t uint64_t uint32_t": "i = @(j);",
  memcpy: "@(&i, &j, 4);",
};

const byName = new Map(
  Object.entries(BY_NAME).flatMap(([names, probe]) => names.split(" ").map((name) => [name, probe])),
);

function templateFor({ from, header, status }) {
  const name = from.split("::").at(-1);
  if (header === "cuda/std/cmath" && status === "portable")
    return /pow|fm..|copysign|hypot|atan2/.test(name) ? "f = @(f, f);" : "f = @(f);";
  if (byName.has(name)) return byName.get(name);
  return header === "cuda/std/complex"
    ? "f = NS::abs(NS::complex<float>(@(NS::complex<float>(f, f))));"
    : "i = @<int>{}(i, j);";
}

/** A kernel for each row, one a line. */
export function kernelsFor(rows) {
  const kernels = rows.map((row, index) => {
    const statement = templateFor(row)
      .replaceAll("@", row.from)
      .replaceAll("NS::", `${row.from.split("::")[0]}::`);
    return `__global__ void probe${index}(int i, int j, float f, int* p) { ${statement} *p = i + f; }\n`;
  });
  return PRELUDE + kernels.join("");
}
