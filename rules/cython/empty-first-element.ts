import {
  type CType,
  cython,
  declarationsIn,
  growsWithInput,
  interfacesOf,
  isKnownNotEmpty,
  literalValue,
  typeOf,
} from "../../parsers/cython/index.ts";
import { defineRule, mayMention, quote, replace, withoutParentheses } from "../../src/core/index.ts";

/** Whose declaration of `std::vector` a type is, if it is one. */
function vectorKindOf(type: CType): "library" | "own" | undefined {
  if (type.kind !== "cppclass") return undefined;
  if (!type.definition) return type.name === "libcpp.vector.vector" ? "library" : undefined;
  return declarationsIn(type.definition)[0]?.name === "vector" ? "own" : undefined;
}

export default defineRule({
  id: "cython/empty-first-element",
  language: cython,
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "`&v[0]` of a `std::vector` that may be empty.",
    why: "Indexing an empty vector is undefined, even if only the address is taken. It aborts the process in builds with `_GLIBCXX_ASSERTIONS`, which hardened distributions set, and in MSVC's debug builds. `v.data()` gives the same pointer, and is defined for an empty vector.",
    exempt: [
      "A vector that has an element on every path: after `push_back`, after a size that is surely positive, or behind a test of `empty()` or `size()`.",
      "Other subscripts, pointers to vectors and memoryviews.",
    ],
    info: [
      "A vector that the function neither fills in a single loop nor sizes with `len`. Only those are plainly left empty by empty input.",
      "A vector that is pushed to in every round of `range(n)`, where `n` is a parameter.",
      "A function that has tested the length of what the loop goes through, or that also takes a fixed later element, such as `v[2]`.",
    ],
    fix: "Safe: `v.data()`. There is none for a project's own declaration of `vector`, which may lack the method.",
    bad: {
      "tune.pyx":
        "# distutils: language = c++\nfrom libcpp.vector cimport vector\n\ncdef int* start(vector[int]& tune) noexcept:\n    return &tune[0]\n",
    },
    good: {
      "tune.pyx":
        "# distutils: language = c++\nfrom libcpp.vector cimport vector\n\ncdef int* start(vector[int]& tune) noexcept:\n    return tune.data()\n",
    },
  },
  triggers: /&/,
  worthReading: (model) => interfacesOf(model).some((file) => mayMention(file, undefined, /vector/)),
  worthParsing: (model, { index }) => mayMention(model, model.outline.codeAt(index), /\[/, /\b0/),
  visit: {
    address_of(address, { report }) {
      const element = withoutParentheses(address.field("argument") ?? address);
      const [vector, index] = element.is("subscript") ? element.children : [];
      const kind = vector && literalValue(index) === 0 ? vectorKindOf(typeOf(vector)) : undefined;
      if (!vector || !kind || isKnownNotEmpty(vector)) return;
      const written = vector.file.slice(vector);
      const data = written.includes("\n") ? `(${written}).data()` : `${written}.data()`;
      report({
        at: address,
        message: `${quote(vector.text)} may be empty, and indexing it is then undefined and aborts a hardened build.`,
        advice: `Use ${quote(data)}.`,
        severity: growsWithInput(vector) ? undefined : "info",
        ...(kind === "library"
          ? { fix: { title: "Use `data()`", edits: [replace(address, data)] } }
          : { noFixBecause: "the project's own declaration of `vector` may lack `data()`" }),
      });
    },
  },
});
