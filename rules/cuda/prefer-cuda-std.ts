import { cpp, isRunByDevice, isSideCode, type Row } from "../../parsers/cpp/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";
import { hostOnlyRenames } from "./shared/host-only-renames.ts";
import { thrustRenames } from "./shared/thrust-uses.ts";

export default defineRule({
  id: "cuda/prefer-cuda-std",
  language: cpp,
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "Host-only `std::` names in device code, and Thrust names that `cuda::std` has too.",
    why: `\`std::min\`, \`std::numeric_limits<T>::max()\`, \`std::pair\` and their kin are host functions. In a \`__device__\` function
they do not compile. In a \`__host__ __device__\` template nvcc only warns, and the kernel's code that uses the result
vanishes. These findings are warnings. One in a macro is reported there, if device code expands the macro.

Thrust's vocabulary (\`pair\`, \`tuple\`, the functors, \`min\`, \`distance\`, \`complex\`) works, but CCCL is folding it into
\`cuda::std\` and deprecating it name by name. These findings are \`info\`, and warnings once \`cuda.cccl-min\` makes their
fix safe.`,
    exempt: [
      "Thrust's algorithms, containers and fancy iterators, and the families in `cuda.keep-thrust`.",
      "What compiles on the device: `std::move`, math functions, traits, `numeric_limits<T>::digits`, and a type that is only mentioned, as in a pointer or a trait's argument.",
      "`std::` names in a file that is built with `--expt-relaxed-constexpr` or as a PyTorch extension. `std::swap` is still reported there, since it is `constexpr` only from C++20.",
      "Files and branches for HIP, and branches for versions before CUDA 13 and CCCL 3, and for the host only.",
      "A `std` or `thrust` that the project defines itself, and Thrust names with no Thrust header in reach.",
    ],
    info: [
      "A `std::` name in a `__host__ __device__` function that only the host calls, or that stands in a header and has no caller on the device.",
      "A `std::` name in tests, samples and bundled libraries, such as a copy of Eigen.",
    ],
    fix: `Renames, and adds the \`<cuda/...>\` include in the file's own order. With \`--unsafe-fixes\`, a Thrust
include that nothing needs any more is removed. \`::cuda::std\` is written where another \`cuda\` could be found first. A family, such as \`pair\`, \`tuple\` and \`get\`, moves across the whole
repository or not at all.

| Names | Safe |
|---|---|
| \`std::numeric_limits\` of a built-in type | in \`.cu\` and \`.cuh\` files |
| Thrust's \`pair\`, \`tuple\`, functors, \`min\`, \`max\`, \`swap\` | if \`cuda.cccl-min\` is 3.0 or later |
| \`complex\`, the iterator functions, other \`std::\` names | never |

No fix is safe if the project also builds with HIP or with clang as its CUDA compiler. A file's first include of CCCL is
safe only if all that is compiled with it was read and nothing can clash: no build for C++14 or for the CPU alone, and no
global name such as \`half\` or \`cuda\`. There is no fix in a header that a
host compiler gets without CCCL, where the oldest CCCL lacks the target, or where a function's signature would change
under a caller on the host. One such use, or one in a string or file that extlint cannot edit, keeps the rest of its type's family in place. A reversed \`zip_iterator\` stays in
Thrust until \`cuda.cccl-min\` is 3.2, while the other reverse iterators move.`,
    bad: {
      "cap.cu": `#include <algorithm>

template <typename T>
__host__ __device__ T cap(T x, T top) { return std::min(x, top); }
`,
    },
    good: {
      "cap.cu": `#include <cuda/std/functional>

template <typename T>
__host__ __device__ T cap(T x, T top) { return cuda::std::min(x, top); }
`,
    },
  },
  // A header may give Thrust any other name.
  triggers: /\w/,
  checkFile({ model, settings, report }) {
    for (const { use, ...outcome } of thrustRenames(model, settings)) {
      report({
        at: use,
        severity: outcome.fix && !outcome.fix.unsafeBecause ? "warning" : "info",
        message: `${quote(use.row.from)} ${fateOf(use.row)}.`,
        advice: `Use ${quote(use.row.to)} from <${use.row.header}>.`,
        ...outcome,
      });
    }
    for (const { use, ...outcome } of hostOnlyRenames(model, settings)) {
      const cost =
        use.space === "host-device"
          ? "nvcc may only warn here, and drop the device code that uses it"
          : "device code cannot call it";
      report({
        at: use,
        severity: isSideCode(model) || !isRunByDevice(use.owner) ? "info" : undefined,
        message: `${quote(use.row.from)} is for the host only: ${cost}.`,
        advice: use.row.header
          ? `Use ${quote(use.row.to)} from <${use.row.header}>.`
          : "Use `cuda::std::min` and `cuda::std::max`.",
        ...outcome,
      });
    }
  },
});

function fateOf({ deprecated, safe }: Row): string {
  if (deprecated) return `is deprecated from CCCL ${deprecated} (CUDA 1${deprecated}), and will be removed`;
  if (safe) return "is only another name for its counterpart from CCCL 3.0 (CUDA 13.0), and Thrust is giving it up";
  return "is not deprecated as of CCCL 3.2, but ties this code to vocabulary that Thrust is giving up";
}
