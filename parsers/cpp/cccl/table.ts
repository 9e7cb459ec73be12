import { once } from "../../../src/core/index.ts";
import { DROPPED } from "./dropped.ts";

/** Names that only work together, and so move together. `tuple` includes `pair`, with which it shares `get`. */
export const FAMILIES = [
  "complex",
  "tuple",
  "functional",
  "minmax",
  "swap",
  "iterator",
  "reverse_iterator",
  "optional",
  "array",
] as const;
export type Family = (typeof FAMILIES)[number];

/** What a use needs beside the new name. */
export type Rewrite =
  | "drop-template-arguments"
  | "drop-base-class"
  | "drop-nested-type"
  | "drop-offset-type"
  | "reorder-transform"
  | "integral-constant"
  | "limits-members"
  | "mask-first"
  | "call";

/** One name of Thrust, CUB or the standard library, and what replaces it. */
export interface Row {
  readonly from: string;
  readonly to: string;
  /** Declares `to`. */
  readonly header?: string;
  /**
   * `working`: still in CCCL 3.0. `removed`: gone from it. `host-only`: of the standard library, and not callable on
   * the device. `companion`: the same, but used with a value of its family. `portable`: needs replacing only for NVRTC.
   */
  readonly status: "working" | "removed" | "host-only" | "companion" | "portable";
  readonly family?: Family;
  /** The oldest CCCL with the target, if 2.3 lacks it. */
  readonly since?: string;
  /** From this CCCL on, the rename changes nothing. `built-in`: whenever its argument is an arithmetic type. */
  readonly safe?: "always" | "built-in" | `${number}.${number}`;
  /** What the rename can change, as a clause. */
  readonly risk?: string;
  /** Why there is no fix, as a clause. */
  readonly unfixable?: string;
  readonly rewrite?: Rewrite;
  /** The header of `from` that CCCL 3.0 no longer has. */
  readonly removedHeader?: string;
  /** The CCCL that deprecates a working name. */
  readonly deprecated?: string;
  /** What to do about a removed name that has no counterpart, as a sentence. */
  readonly advice?: string;
}

type Details = Omit<Row, "from" | "to" | "status">;

const FUNCTORS = `plus minus multiplies divides modulus equal_to not_equal_to greater less greater_equal less_equal
  logical_and logical_or bit_and bit_or bit_xor negate logical_not`;
const COMPLEX_FUNCTIONS = `abs arg norm conj exp log sqrt sin cos pow polar
  proj log10 tan sinh cosh tanh asin acos atan asinh acosh atanh`;
const MATH = `abs sqrt exp log sin cos isnan isinf isfinite signbit floor ceil round trunc log1p expm1 lgamma tgamma pow
  fmax fmin copysign hypot atan2`;

const functional = { header: "cuda/std/functional" };
const utility = { header: "cuda/std/utility" };
const tuple = { header: "cuda/std/tuple" };
const iterator = { header: "cuda/std/iterator" };
const traits = { header: "cuda/std/type_traits" };
const limits = { header: "cuda/std/limits" };
const complex = { header: "cuda/std/complex", family: "complex" } as const;
const optional = { header: "cuda/std/optional", family: "optional" } as const;
const minMax = { ...functional, since: "2.7" };

/** Rows for several names; the target keeps the name unless `name=target` says otherwise. */
function rows(status: Row["status"], scope: string, target: string, names: string, details: Details): Row[] {
  return names.split(/\s+/).map((entry) => {
    const [from = "", to = from] = entry.split("=");
    return { from: scope + from, to: to && target + to, status, ...details };
  });
}

function workingThrust(): Row[] {
  const std = (names: string, details: Details) => rows("working", "thrust::", "cuda::std::", names, details);
  const merged = (family: Family, risk: string) => ({ family, safe: "3.0", risk }) as const;
  const functors = { ...merged("functional", "the two are distinct types before CCCL 3.0"), deprecated: "3.1" };
  const tuples = merged("tuple", "the two are distinct types in CCCL 2.2, 2.5 and 2.7");
  const iterators = (risk: string, deprecated = "3.0") =>
    ({ ...iterator, family: "iterator", risk, deprecated }) as const;
  const valueTypes = iterators("Thrust takes the type from `iterator_traits`, which an iterator may specialize");
  return [
    ...std(`${FUNCTORS} not_fn`, { ...functional, ...functors }),
    ...rows("working", "thrust::", "cuda::", "maximum minimum", {
      ...functors,
      header: "cuda/functional",
      since: "2.8",
    }),
    ...std("pair make_pair", { ...utility, ...tuples }),
    ...std("tuple make_tuple tie get tuple_size tuple_element", { ...tuple, ...tuples }),
    ...std("swap", { ...utility, ...merged("swap", "Thrust has overloads of its own before CCCL 3.0") }),
    ...std("min max", {
      ...minMax,
      ...merged("minmax", "Thrust's returns a value before CCCL 3.0, and this a reference"),
    }),
    ...std(
      "distance advance next prev",
      iterators("it is another function, which knows only the standard iterator tags", "3.1"),
    ),
    ...std("iterator_traits", iterators("specializations of Thrust's trait must move too")),
    ...std("iterator_value_t=iter_value_t iterator_difference_t=iter_difference_t", valueTypes),
    ...std("iterator_reference_t=iter_reference_t", valueTypes),
    ...std("iterator_value=iter_value_t iterator_difference=iter_difference_t iterator_reference=iter_reference_t", {
      ...valueTypes,
      rewrite: "drop-nested-type",
    }),
    ...std("reverse_iterator make_reverse_iterator", {
      ...iterator,
      family: "reverse_iterator",
      risk: "it is not the type that Thrust's containers return",
    }),
    ...std(`complex ${COMPLEX_FUNCTIONS}`, {
      ...complex,
      risk: "the two complex types do not convert, `z * 2` stops compiling, and Inf and NaN results differ",
    }),
  ];
}

function removedThrust(): Row[] {
  const std = (names: string, details: Details) => rows("removed", "thrust::", "cuda::std::", names, details);
  return [
    ...std("identity", { ...functional, rewrite: "drop-template-arguments", risk: "the conversion to `T` is lost" }),
    ...std("not1=not_fn not2=not_fn", { ...functional, risk: "the result has another type" }),
    ...std("unary_function= binary_function=", {
      rewrite: "drop-base-class",
      risk: "`argument_type` and `result_type` disappear",
    }),
    ...std("optional nullopt nullopt_t make_optional in_place in_place_t", {
      ...optional,
      removedHeader: "thrust/optional.h",
      risk: "`map()` and Thrust's other extensions have no counterpart",
    }),
    ...std("numeric_limits", { ...limits, safe: "built-in", removedHeader: "thrust/limits.h" }),
    ...std("remove_cvref remove_cvref_t", {
      ...traits,
      safe: "always",
      removedHeader: "thrust/type_traits/remove_cvref.h",
    }),
    ...std("void_t", { ...traits, safe: "always", removedHeader: "thrust/type_traits/void_t.h" }),
  ];
}

function removedCub(): Row[] {
  const cub = (target: string, names: string, details: Details) => rows("removed", "cub::", target, names, details);
  const macro = (target: string, names: string, details: Details) => rows("removed", "", target, names, details);
  const sameTypes = { ...minMax, risk: "both arguments must now have one type, and the result is a reference" };
  const division = { header: "cuda/cmath", since: "2.7", risk: "the result has the arguments' common type" };
  const fancy = (name: string, lower: string, rewrite: Rewrite) =>
    cub("thrust::", `${name}InputIterator=${lower}_iterator`, {
      header: `thrust/iterator/${lower}_iterator.h`,
      removedHeader: `cub/iterator/${lower}_input_iterator.cuh`,
      rewrite,
      risk: "Thrust chooses the difference type itself",
    });
  return [
    ...cub(
      "cuda::std::",
      "Sum=plus<> Difference=minus<> Division=divides<> Equality=equal_to<> Inequality=not_equal_to<>",
      {
        ...functional,
        safe: "always",
      },
    ),
    ...cub("cuda::", "Max=maximum<> Min=minimum<>", {
      header: "cuda/functional",
      since: "2.8",
      risk: "the result differs when an argument is NaN",
    }),
    ...cub("cuda::std::", "max min", sameTypes),
    ...macro("cuda::std::", "CUB_MAX=max CUB_MIN=min", sameTypes),
    ...cub("cuda::std::", "Swap=swap", { ...utility, risk: "it moves where CUB copied" }),
    ...cub("cuda::std::", "Int2Type=integral_constant", {
      ...traits,
      rewrite: "integral-constant",
      risk: "`VALUE` is now `value`, also where it is reached through an alias",
    }),
    ...cub("cuda::", "DivideAndRoundUp=ceil_div", division),
    ...macro("cuda::", "CUB_QUOTIENT_CEILING=ceil_div", division),
    ...macro("cuda::", "CUB_ROUND_UP_NEAREST=round_up CUB_ROUND_DOWN_NEAREST=round_down", {
      ...division,
      since: "3.0",
    }),
    ...cub("cuda::std::", "FpLimits=numeric_limits", {
      ...limits,
      rewrite: "limits-members",
      risk: "specializations of `cub::FpLimits` must move too",
    }),
    ...cub(
      "cuda::ptx::",
      `LaneId=get_sreg_laneid WarpId=get_sreg_warpid LaneMaskLt=get_sreg_lanemask_lt LaneMaskLe=get_sreg_lanemask_le
      LaneMaskGt=get_sreg_lanemask_gt LaneMaskGe=get_sreg_lanemask_ge`,
      { header: "cuda/ptx", since: "2.5", safe: "2.5", rewrite: "call", risk: "CCCL has the target only from 2.5" },
    ),
    ...cub("", "CTA_SYNC=__syncthreads WARP_SYNC=__syncwarp", { safe: "always", rewrite: "call" }),
    ...cub("", "CTA_SYNC_AND=__syncthreads_and CTA_SYNC_OR=__syncthreads_or", { safe: "always", rewrite: "call" }),
    ...cub("", "ThreadTrap=__trap FMUL_RZ=__fmul_rz FFMA_RZ=__fmaf_rz", {
      rewrite: "call",
      risk: "the compiler can optimize the intrinsic, as it could not CUB's assembly",
    }),
    ...cub("", "WARP_ALL=__all_sync WARP_ANY=__any_sync WARP_BALLOT=__ballot_sync SHFL_IDX_SYNC=__shfl_sync", {
      rewrite: "mask-first",
      risk: "the mask moves from last to first, so the arguments are evaluated in another order",
    }),
    ...fancy("Counting", "counting", "drop-offset-type"),
    ...fancy("Constant", "constant", "drop-offset-type"),
    ...fancy("Transform", "transform", "reorder-transform"),
  ];
}

function withoutCounterpart(): Row[] {
  return DROPPED.flatMap(({ scope, names, ...details }) =>
    rows("removed", scope, "", names.replace(/\w+/g, "$&="), { ...details, unfixable: "no name takes its place" }),
  );
}

function standard(): Row[] {
  const std = (status: Row["status"]) => (names: string, details: Details) =>
    rows(status, "std::", "cuda::std::", names, details);
  const [hostOnly, companion, portable] = [std("host-only"), std("companion"), std("portable")];
  const risk = "callers and other declarations that pass the `std` type must change too";
  const tuples = { family: "tuple", risk } as const;
  return [
    ...hostOnly("numeric_limits", { ...limits, safe: "built-in" }),
    ...hostOnly("min max", { ...minMax, risk: "CCCL 3.0 declares it only through another header" }),
    ...hostOnly("clamp", { unfixable: "no public header of CCCL 3.0 declares `cuda::std::clamp`" }),
    ...hostOnly("swap", { ...utility, risk: "the overloads for standard containers are no longer found" }),
    ...hostOnly("distance", { ...iterator, risk: "it may not know the iterators of standard containers" }),
    ...hostOnly(FUNCTORS, { ...functional, risk: "it is another type, which specializations and overloads may miss" }),
    ...hostOnly("pair", { ...utility, ...tuples }),
    ...hostOnly("tuple", { ...tuple, ...tuples }),
    ...companion("make_pair", { ...utility, ...tuples }),
    ...companion("make_tuple tie get", { ...tuple, ...tuples }),
    ...hostOnly("array", { header: "cuda/std/array", family: "array", risk }),
    ...hostOnly("optional", { ...optional, risk }),
    ...companion("nullopt make_optional", { ...optional, risk }),
    ...hostOnly("complex", { ...complex, risk: "its alignment is twice that of `std::complex`, so layouts change" }),
    ...portable("declval", utility),
    ...portable("is_same is_same_v enable_if_t conditional_t is_floating_point_v", traits),
    ...portable("size_t ptrdiff_t", { header: "cuda/std/cstddef" }),
    ...portable("int64_t uint64_t uint32_t", { header: "cuda/std/cstdint" }),
    ...portable(MATH, { header: "cuda/std/cmath" }),
    ...portable("memcpy", { header: "cuda/std/cstring", since: "3.0" }),
  ];
}

/** By `from`. */
export const table = once(
  (): ReadonlyMap<string, Row> =>
    new Map(
      [...workingThrust(), ...removedThrust(), ...removedCub(), ...withoutCounterpart(), ...standard()].map((row) => [
        row.from,
        row,
      ]),
    ),
);

export function rowsWith(...statuses: Row["status"][]): Row[] {
  return [...table().values()].filter(({ status }) => statuses.includes(status));
}

/** `pair` of `thrust::pair`. */
export function shortName(name: string): string {
  return name.slice(name.lastIndexOf(":") + 1);
}
