import { cpp, isSideCode } from "../../parsers/cpp/index.ts";
import { defineRule, once, quote } from "../../src/core/index.ts";
import { isShim, shimFix } from "./shared/shim-fix.ts";
import { type Addition, stdAdditions } from "./shared/std-additions.ts";
import { mayClash, replacesLibrary, servesOtherLibrary } from "./shared/std-clashes.ts";

export default defineRule({
  id: "cpp/std-injection",
  language: cpp,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "Declarations added to `namespace std` or `cuda::std`.",
    why: `Adding to \`std\` is undefined behaviour, and no compiler warns of it. It works until a release of the library declares
the same name, or, as libc++ now does for type traits, rejects the specialization. The rule reports every function,
variable, class, alias, using-declaration and namespace there, in every \`#if\` branch, and specializations of a type trait
or for standard types only.

Put functions beside their argument types, where lookup finds them. A shim that gives NVRTC a standard library belongs in
the project's own namespace, on top of \`cuda::std\`.`,
    exempt: [
      "What the standard allows: a class specialization that names a type of the program at any depth, and its members.",
      "Also full specializations of functions, `static_assert`, calls of unknown macros, and a nested `lib::std`.",
      "A name that extlint does not know counts as the program's.",
      "One suppression above `namespace std` covers the block.",
    ],
    info: [
      "In tests, samples and bundled libraries.",
      "A shim that holds only using-declarations of `cuda::std`, and comes before the headers of another library, which need it.",
      "Outside a shim, what is unlikely to clash: a specialization of anything but a trait, an overload of a function that the library has, or a name that it is not known to have.",
      "Outside a shim, a declaration under an `#if`, a branch for standards before C++17, and a file that replaces the library for a compiler that has none.",
    ],
    fix: `Only for a shim: a block under a test of \`__CUDACC__\`, \`__CUDACC_RTC__\` or \`__has_include\` whose users all lie in one
top-level namespace \`lib\`. It becomes \`lib::std\`, so no caller changes, and members that \`cuda::std\` has too become
using-declarations. If a few stray files (one in ten or fewer) are in another namespace, it gets an alias of
\`lib::std\`. Families in \`cuda.keep-thrust\` stay. It is unsafe: users outside the repository may lie outside
\`lib\`, a global \`using namespace lib\` makes \`std\` ambiguous, and callers that pass a \`thrust::complex\` must convert.`,
    bad: {
      "buffer.h": `template <typename T> struct Buffer { T* data; };

namespace std {
template <typename T> void swap(Buffer<T>& a, Buffer<T>& b);
}
`,
    },
    good: {
      "buffer.h": `template <typename T> struct Buffer { T* data; };

template <typename T> void swap(Buffer<T>& a, Buffer<T>& b);
`,
    },
  },
  triggers: /std/,
  checkFile({ model, settings, report }) {
    const additions = stdAdditions(model);
    const move = once(() => shimFix(model, settings, additions));
    const isLibrary = replacesLibrary(additions);
    const isForced = servesOtherLibrary(model, additions);
    for (const addition of additions) {
      const { at, item, block } = addition;
      // `namespace filesystem = experimental::filesystem` stands in for what an old library lacks.
      const isFallback = /^namespace\s+\w+\s*=[\s\w:]*\bexperimental\b/.test(model.file.slice(item));
      const mayHurt =
        addition.kind !== "specialization" && isShim(model, block)
          ? !isForced
          : !isLibrary && mayClash(model, addition);
      report({
        at: model.file.at(at.start, at.end),
        anchor: item.start,
        severity: !mayHurt || isFallback || isSideCode(model) ? "info" : undefined,
        block: block?.source.macro === item.source.macro ? block : undefined,
        ...describe(addition, isShim(model, block)),
        ...(isShim(model, block)
          ? move()
          : { noFixBecause: "only a shim for a CUDA compiler can be moved without knowing its purpose" }),
      });
    }
  },
});

function describe({ kind, name, library }: Addition, isInShim: boolean): { message: string; advice: string } {
  const messages = {
    declaration: `Adding ${quote(name)} to \`${library}\` is undefined behaviour, and can clash with any release of the library.`,
    trait: `Specializing the trait ${quote(`${library}::${name}`)} is undefined behaviour, and newer libraries reject it.`,
    specialization: `Specializing ${quote(`${library}::${name}`)} without a type of the program is undefined behaviour, and clashes with any other code that does.`,
  };
  const advice = {
    declaration: "Declare it in the project's own namespace, or include the standard header that has it.",
    trait: "Define a trait of the project's own that falls back on the standard one.",
    specialization: "Wrap the type in one of the project's own, or pass a class of the project's in its place.",
  };
  return {
    message: messages[kind],
    advice: isInShim ? "Move the shim into the project's own namespace, on top of `cuda::std`." : advice[kind],
  };
}
