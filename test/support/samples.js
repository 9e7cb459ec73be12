// Small sources for the tests of the engine, which need findings but do not care which.

/** Has one warning, with a safe fix. */
export const slow = (name = "halve") => `cdef void ${name}(double* x) nogil:\n    x[0] *= 0.5\n`;
export const mended = (name = "halve") => slow(name).replace("nogil", "noexcept nogil");

/** Has one warning, with an unsafe fix. */
export const DIVIDES = "cdef void invert(double* x) nogil:\n    x[0] = 1 / x[0]\n";

/** Has one warning, with no fix. */
export const NOINLINE = "__noinline__ __device__ int twice(int x) { return 2 * x; }\n";

/** Has one finding of severity `info`. */
export const THRUST_PAIR =
  "#include <thrust/pair.h>\n\n__device__ int first(thrust::pair<int, int> p) { return p.first; }\n";

/** Two findings that share one safe fix. */
export const PAIR = { "ops.pxd": "cdef void halve(double* x) nogil\n", "ops.pyx": slow() };
export const MENDED_PAIR = { "ops.pxd": "cdef void halve(double* x) noexcept nogil\n", "ops.pyx": mended() };

export const RULE = "cython/missing-noexcept";

export const filler = (lines) => Array.from({ length: lines }, (_, index) => `VALUE_${index} = ${index}\n`).join("");
