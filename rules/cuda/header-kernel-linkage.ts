import {
  type CppModel,
  cpp,
  type Declaration,
  declarationsNamed,
  hasInternalLinkage,
  headOfItem,
  type Item,
  isHeader,
  isOnlyFor,
  mayBeNvrtcInput,
  wordsBehind,
} from "../../parsers/cpp/index.ts";
import { defineRule, insertBefore, quote, type Report } from "../../src/core/index.ts";

const header = (specifiers: string) => ({
  "fill.cuh": `template <typename T>
${specifiers} void fill(T* p, T v)
{
  p[threadIdx.x] = v;
}
`,
});

export default defineRule({
  id: "cuda/header-kernel-linkage",
  language: cpp,
  severity: "error",
  optIn: true,
  fixes: "unsafe",
  docs: {
    summary: "A kernel defined in a header with external linkage.",
    why:
      "Before CUDA 13, each library that includes the header exports the kernel's host stub under one name. The " +
      "loader keeps one of them, so a library can launch another's build of the kernel, made for other GPUs or from " +
      "another version. Make the kernel `static` or hidden. The rule is opt-in, because CUDA 13 does that for " +
      "templates by default.",
    exempt: [
      "Declarations.",
      "Kernels that are `static`, hidden or in an unnamed namespace, also through a macro.",
      '`extern "C"` kernels and headers for NVRTC, whose kernels are looked up by name.',
    ],
    fix:
      "Adds `static`. It is unsafe, because each source file then has a kernel of its own, with its own address and " +
      "attributes. There is none for a specialization, or for a kernel that is also declared in another file or as a friend.",
    bad: header("__global__"),
    good: header("static __global__"),
  },
  triggers: /void/,
  checkFile({ model, settings, report }) {
    if (!isHeader(model.file) || mayBeNvrtcInput(model, settings)) return;
    for (const item of model.outline.allItems(true)) {
      if (item.kind !== "function" || headOfItem(model, item).space !== "global" || !item.name) continue;
      if (hasInternalLinkage(model, item) || hasCLinkage(model, item) || isOnlyFor(model, item.start, "hip")) continue;
      const name = item.name.parts.at(-1) ?? "";
      const others = declarationsNamed(model, name).filter(
        (found) => found.item.name?.start !== item.name?.start || found.model !== model,
      );
      const isSpecialization = /^template\s*<\s*>/.test(item.source.code.slice(item.start, item.head.end));
      const prototypes = others.filter((found) => found.item.kind === "other");
      // Linkage is settled by the first declaration.
      if ((isSpecialization ? others : prototypes).some((found) => hasInternalLinkage(found.model, found.item)))
        continue;
      report({
        at: model.file.at(item.name.start, item.name.end),
        anchor: item.start,
        message: `Every library that includes this header exports the kernel ${quote(name)}, so one can end up launching another's build of it.`,
        advice: "Make the kernel `static`, or give it hidden visibility.",
        ...makeStatic(model, item, isSpecialization, prototypes),
      });
    }
  },
});

function hasCLinkage(model: CppModel, item: Item): boolean {
  return (
    headOfItem(model, item).words.has("extern") ||
    item.ancestors().some(({ kind, head }) => kind === "linkage" && model.file.slice(head).includes('"C"'))
  );
}

function makeStatic(
  model: CppModel,
  item: Item,
  isSpecialization: boolean,
  prototypes: readonly Declaration[],
): Pick<Report, "fix" | "noFixBecause"> {
  if (isSpecialization) return { noFixBecause: "a specialization has the linkage of its template" };
  const declarations = [item, ...prototypes.map((found) => found.item)];
  const isAllHere = prototypes.every((found) => found.model === model);
  const keywords = (isAllHere ? declarations : []).flatMap(
    (one) =>
      (one.name?.parts.length === 1 &&
        one.parent?.kind !== "class" &&
        !/^template\s*[^<\s]|extern/.test(model.file.slice(one.head)) &&
        headOfItem(model, one).tokens.find(({ text }) => wordsBehind(model, text).has("__global__"))) ||
      [],
  );
  if (keywords.length < declarations.length) return { noFixBecause: "the kernel is also declared elsewhere" };
  return {
    fix: {
      title: "Add `static`",
      edits: [...new Set(keywords.map(({ start }) => start))].map((start) =>
        insertBefore(model.file.at(start), "static "),
      ),
      unsafeBecause: "each source file then has its own kernel, with its own address and attributes",
    },
  };
}
