import { wordSet } from "../outline/words.ts";
import type { Call } from "../syntax/expressions.ts";
import { commonType, named, numberKindOf, type Type } from "./cpp-type.ts";

/** Each has an overload for `float`, and a twin for it that ends in `f`. */
const FUNCTIONS =
  wordSet(`abs fabs sqrt rsqrt cbrt rcbrt exp exp2 exp10 expm1 log log2 log10 log1p pow hypot sin cos tan
  sinpi cospi asin acos atan atan2 sinh cosh tanh asinh acosh atanh erf erfc erfinv erfcinv lgamma tgamma normcdf floor
  ceil round rint nearbyint trunc fmod remainder fmin fmax fdim fma copysign min max saturate fdivide`);

type Callee = Pick<Call, "name" | "scope" | "receiver">;

function isLibraryCall({ scope, receiver }: Callee): boolean {
  return !receiver && /^(?:(?:cuda::)?std|cuda|thrust)?$/.test(scope);
}

/** `exp`, `std::max`: a math function that computes in the type of its arguments. */
export function isOverloadedMath(call: Callee): boolean {
  return isLibraryCall(call) && FUNCTIONS.has(call.name);
}

/** `expf`, `__sinf`: a math function that takes and gives `float`. */
export function isFloatMath(call: Callee): boolean {
  return isLibraryCall(call) && FUNCTIONS.has(/^(?:__)?(\w+)f$/.exec(call.name)?.[1] ?? "");
}

/** Nothing for any other call. */
export function mathResult(call: Call, argumentTypes: () => (Type | undefined)[]): Type | undefined {
  if (isFloatMath(call)) return named("float");
  if (!isOverloadedMath(call)) return undefined;
  const types = argumentTypes();
  const common = types.reduce(commonType, types[0]);
  // The standard takes an integer argument for a `double`.
  const hasInteger = types.some((type) => /narrow|wide/.test(numberKindOf(type) ?? ""));
  return common && hasInteger && !/^(?:abs|min|max)$/.test(call.name) ? named("double") : common;
}
