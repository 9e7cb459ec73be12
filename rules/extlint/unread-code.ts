import type { RuleInfo } from "../../src/core/index.ts";

export default {
  id: "extlint/unread-code",
  severity: "warning",
  fixes: "none",
  docs: {
    summary: "A file that could not be read at all or to its end, or on which a rule failed.",
    why: "No rule saw that code, so a run that passed would say nothing about it. The message gives the cause: UTF-16, binary contents, merge-conflict markers, more than 16 MB, or a string, comment or bracket that is never closed. Mend the file. If it is meant to be so, exclude it, name this rule in `per-file-ignores`, or suppress the finding.",
    exempt: [
      "A syntax error that costs only one declaration is listed as unread, and fails a run only with `--strict`.",
      "An unclosed string, comment or bracket is not looked for in a file that has none of the words that the selected rules need.",
    ],
    fix: "None: only the author knows what the file should hold.",
    bad: {
      "mod.pyx": "<<<<<<< ours\nSCALE = 0.5\n=======\nSCALE = 0.25\n>>>>>>> theirs\n",
    },
    good: { "mod.pyx": "SCALE = 0.5\n" },
  },
} satisfies RuleInfo;
