import { cpp } from "../../parsers/cpp/index.ts";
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
    exempt: `- Thrust's algorithms, containers and fancy iterators, and the families in \`cuda.keep-thrust\`.
- What compiles on the device: \`std::move\`, math functions, traits, \`numeric_limits<T>::digits\`, and a type that is only
  mentioned, as in a pointer or a trait's argument.
- All \`std::\` names if a build file passes \`--expt-relaxed-constexpr\` or builds a PyTorch extension.
- Files and branches for HIP, and branches for versions before CUDA 13 and CCCL 3, and for the host only.
- A \`std\` or \`thrust\` that the project defines itself, and Thrust names with no Thrust header in reach.`,
    fix: `Renames, and adds the \`<cuda/...>\` include in the file's own order. The old include stays. \`::cuda::std\` is written
where another \`cuda\` could be found first. A family, such as \`pair\`, \`tuple\` and \`get\`, moves across the whole
repository or not at all.

| Names | Safe |
|---|---|
| \`std::numeric_limits\` of a built-in type | in \`.cu\` and \`.cuh\` files |
| Thrust's \`pair\`, \`tuple\`, functors, \`min\`, \`max\`, \`swap\` | if \`cuda.cccl-min\` is 3.0 or later |
| \`complex\`, the iterator functions, other \`std::\` names | never |

No fix is safe if the project also builds with HIP or with clang as its CUDA compiler. There is none in a header that a
host compiler gets without CCCL, where the oldest CCCL lacks the target, or where a function's signature would change
under a caller on the host. One such use keeps the rest of its type's family in place. A reversed \`zip_iterator\` stays in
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
        message: `${quote(use.row.from)} ties this code to vocabulary that Thrust is giving up.`,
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
        message: `${quote(use.row.from)} is for the host only: ${cost}.`,
        advice: use.row.header
          ? `Use ${quote(use.row.to)} from <${use.row.header}>.`
          : "Use `cuda::std::min` and `cuda::std::max`.",
        ...outcome,
      });
    }
  },
});
