import {
  type CppModel,
  commentsOn,
  cpp,
  declarationsNamed,
  dependsOnBuild,
  isConvention,
  isOnlyFor,
  isOnlyPointedTo,
  isSideCode,
  type NoinlineMark,
  noinlineMarks,
  tokenize,
  usesCuda,
} from "../../parsers/cpp/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";

const TOPICS = [
  /(?<![a-z_])(?:no|non|un|force)?-?inlin(?!\w*_)/,
  /\bout[- ]of[- ]line\b|\boutlin(?:ed|ing)\b/,
  /\b(?:compil\w+|build)(?:[- ]\w+)?[- ]times?\b|\b(?:to|when) (?:compile|build)\b|\b(?:slow|speed|fast)\w* (?:\w+ ){0,2}(?:compil|build)/,
  /\b(?:code|binary|library|kernel|ptx|sass|cubin|fatbin)[- ](?:size|bloat)|\bsize of the (?:\w+ )?(?:code|binary|library)/,
  /\bregisters?\b(?! (?:an?|the)\b)|\bspill|\bunroll/,
  /\bstack\b(?<!\b(?:push|pop)[^.]{0,200})/,
  /\bwork(?:s|ed|ing)?[- ]?around|\b(?:nv)?bugs?\b|\bmiscompil/,
  /https?:\/\/|\bwww\.|\b[\w-]+\.(?:com|org|io|net)\/|#\d+/,
];

/** In statements. Beside so much work, a call costs little. An algorithm calls its functor in its innermost loop. */
const LONG_BODY = { functor: 12, function: 3 };

export default defineRule({
  id: "cuda/uncommented-noinline",
  language: cpp,
  severity: "warning",
  fixes: "none",
  docs: {
    summary: "A device function kept from inlining, with no word on why.",
    why: `\`__noinline__\` trades run time for build time. On one functor in \`thrust::reduce_by_key\` it can cut the build several
times over, and make the kernel several times slower. No compiler says so, and the next reader cannot tell whether it is
still needed. Say what it buys, or remove it. Every spelling is checked, the project's own macros too.`,
    exempt: [
      "Host functions, debug-only branches, and macros that only define the spelling.",
      "A use with an explanation. That is a comment of three or more words that mentions inlining, compile or build time, code or binary size, registers, spills, the stack, unrolling, a workaround, a bug, a URL or `#123`. It may stand directly above the declaration, in its head, at the end of the line, first in the body, on an earlier prototype or on the enclosing class.",
    ],
    info: [
      "A function with a loop, or with three statements or more. For a functor or a lambda it takes a dozen.",
      "A function with only `asm` in it.",
      "A function that another `#if` branch defines without the mark, or that is only called through pointers.",
      "A prototype whose definition is marked too.",
      "A macro that the project writes more than a dozen times.",
      "In tests, samples, and code that is bundled or never compiled.",
    ],
    fix: "None: only the author knows the reason.",
    bad: { "order.cu": "__noinline__ __device__ bool before(int a, int b) { return a < b; }\n" },
    good: {
      "order.cu": `// Inlined into the sort, this takes the build from 1 to 9 minutes.
__noinline__ __device__ bool before(int a, int b) { return a < b; }
`,
    },
  },
  // The project's macro for it may have any name.
  triggers: /\w/,
  checkFile({ model, report }) {
    if (!usesCuda(model)) return;
    for (const mark of noinlineMarks(model)) {
      const { at, target } = mark;
      if (isOnlyFor(model, at.start, "debug") || commentsOn(model, target, at.start).some(isExplanation)) continue;
      const isRepeat = !target.body && isMarkedWhereDefined(model, target.item?.name?.parts.at(-1) ?? "");
      const isCheap = costsLittle(mark) || isOnlyPointedTo(model, target.item);
      const isDeliberate = isConvention(mark, model) || dependsOnBuild(mark, model);
      report({
        at,
        anchor: target.start,
        severity: isRepeat || isCheap || isDeliberate || isSideCode(model) ? "info" : undefined,
        message: `${quote(model.file.slice(at))} shortens the build but makes each use a real call on the GPU, and nothing says why that pays.`,
        advice: "Add a comment with the reason, such as build time, code size or registers, or remove it.",
      });
    }
  },
});

/** Whether a function does much beside the call, or else holds only `asm`, so that it exists to be called. */
function costsLittle({ target: { body, code, item } }: NoinlineMark): boolean {
  if (!body) return false;
  const words = tokenize(code, body).map(({ text }) => text);
  const statements = words.filter((word) => word === ";").length;
  const isFunctor = !item || /\boperator\s*\(\s*\)/.test(code.slice(item.head.start, item.head.end));
  if (statements > 0 && statements === words.filter((word) => /^_*asm_*$/.test(word)).length) return true;
  return (
    statements >= LONG_BODY[isFunctor ? "functor" : "function"] || words.includes("for") || words.includes("while")
  );
}

function isMarkedWhereDefined(model: CppModel, name: string): boolean {
  return declarationsNamed(model, name).some((found) =>
    noinlineMarks(found.model).some(({ target }) => target.body && target.item === found.item),
  );
}

function isExplanation(comment: string): boolean {
  if (/\b(?:Copyright|SPDX-|Licensed under)/.test(comment)) return false;
  // Neither a suppression nor code that was commented out explains anything.
  const prose = comment
    .replace(/extlint:.*|^.*\b__(?:device|host)__\b.*[;{})]\s*$/gm, "")
    .replace(/\b__(\w+?)__\b/g, "$1")
    .replace(/\s*\n[\s*/!]*/g, " ")
    .toLowerCase();
  return (
    prose.split(/\s+/).filter((word) => /[a-z\d]/.test(word)).length >= 3 && TOPICS.some((topic) => topic.test(prose))
  );
}
