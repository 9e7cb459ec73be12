import { type CythonModel, cython } from "../../../parsers/cython/index.ts";
import { defineRule, oncePer, type Report, type Rule, type RuleContext } from "../../../src/core/index.ts";

type HygieneRule = Omit<Rule<CythonModel>, "language" | "optIn">;

const silencedLinesIn = oncePer((model: CythonModel) => {
  // In a `.py`, a line that is excused from Ruff's checks need not be excused from the same checks again.
  const pragma = model.isPython ? /#\s*(?:no-cython-lint|noqa)\b/ : /#\s*no-cython-lint\b/;
  const comments = model.comments().filter((comment) => pragma.test(model.file.slice(comment)));
  return new Set(comments.map(({ start }) => model.file.lineOf(start)));
});

function isSilenced(model: CythonModel, { at, anchor }: Report): boolean {
  return [at.start, anchor ?? at.start].some((offset) => silencedLinesIn(model).has(model.file.lineOf(offset)));
}

const honouringPragma = oncePer(
  (context: RuleContext<CythonModel>): RuleContext<CythonModel> => ({
    ...context,
    report: (report) => isSilenced(context.model, report) || context.report(report),
  }),
);

/** An opt-in rule for Cython that keeps quiet on a line with cython-lint's comment `# no-cython-lint`. */
export function defineHygieneRule({ visit, checkFile, ...rule }: HygieneRule): Rule<CythonModel> {
  const visitors = Object.entries(visit ?? {}).map(([type, visitor]): [string, typeof visitor] => [
    type,
    (node, context) => visitor(node, honouringPragma(context)),
  ]);
  return defineRule({
    ...rule,
    language: cython,
    optIn: true,
    ...(visit && { visit: Object.fromEntries(visitors) }),
    ...(checkFile && { checkFile: (context) => checkFile(honouringPragma(context)) }),
  });
}
