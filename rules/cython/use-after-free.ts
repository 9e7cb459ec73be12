import {
  cython,
  functionAround,
  releaseBy,
  releaseSitesIn,
  repeatedReleasesIn,
  useAfter,
  useOfValue,
} from "../../parsers/cython/index.ts";
import { defineRule, quote, uniqueBy } from "../../src/core/index.ts";

export default defineRule({
  id: "cython/use-after-free",
  language: cython,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A pointer that is used, or released again, after it has been released.",
    why: "Freed memory is soon reused, so reading it gives garbage, and writing or freeing it corrupts the heap. A common form is a `free` before a `raise`, inside a `try` whose `finally` frees again. After `PyBuffer_Release(&view)`, the same goes for `view.buf` and the pointers copied from it. A field that a public method such as `close` releases, and does not reset, is released again by `__dealloc__` or the method that it calls. So is one that a constructor releases before it raises, since `__dealloc__` still runs.",
    exempt: [
      "Comparing the pointer, or casting it to an integer.",
      "A pointer that is assigned first, or whose address is taken.",
      "A field after a call that gets its owner.",
      "`realloc`.",
      "Elements of arrays.",
      "Library functions named `close` or `release`, which may only count references, unless a method and `__dealloc__` both call one on a field.",
      "See [Ownership in Cython](../../cython-ownership.md).",
    ],
    fix: "None. Move the release after the last use, or set the pointer to `NULL` once it is released.",
    bad: {
      "chain.pyx":
        "from libc.stdlib cimport free\n\ncdef struct Link:\n    Link* after\n\ncdef void drop(Link* link) noexcept:\n    while link:\n        free(link)\n        link = link.after\n",
    },
    good: {
      "chain.pyx":
        "from libc.stdlib cimport free\n\ncdef struct Link:\n    Link* after\n\ncdef void drop(Link* link) noexcept:\n    while link:\n        after = link.after\n        free(link)\n        link = after\n",
    },
  },
  triggers: /def\b/,
  checkFile({ model, report }) {
    const found = releaseSitesIn(model).flatMap((site) => {
      const use = useAfter(site);
      return use ? { use, released: site.place } : [];
    });
    for (const { use, released } of uniqueBy(found, ({ use }) => use)) {
      const line = model.file.lineOf(released.start);
      const isReleasedAgain = releaseBy(useOfValue(use)) !== undefined;
      report({
        at: use,
        message: isReleasedAgain
          ? `${quote(use.text)} was already released on line ${line}, and releasing it again corrupts the heap.`
          : `${quote(use.text)} points to memory that was released on line ${line}.`,
        advice: isReleasedAgain
          ? "Release it once, or set it to `NULL` after the first release."
          : "Release it after its last use.",
        related: [{ at: released, label: "released here" }],
      });
    }
    const repeated = model.code.includes("__dealloc__") ? repeatedReleasesIn(model) : [];
    for (const { first, again } of uniqueBy(repeated, (release) => functionAround(release.first))) {
      report({
        at: first,
        message: `${quote(first.text)} keeps its value after this release, so \`__dealloc__\` releases it again and corrupts the heap.`,
        advice: "Set it to `NULL` here, and any other field that this method releases.",
        related: [{ at: again, label: "released again here" }],
      });
    }
  },
});
