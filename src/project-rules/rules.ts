import { UserError } from "../core/errors.ts";
import type { FileModel } from "../core/language.ts";
import { PathPatterns } from "../core/paths.ts";
import type { PatternDialect } from "../core/pattern-dialect.ts";
import type { Project } from "../core/project.ts";
import type { Registry } from "../core/registry.ts";
import type { Rule, RuleContext, RuleDocs } from "../core/rule.ts";
import { oneOf, type Setting } from "../core/setting.ts";
import { offsetsOf } from "../core/source-file.ts";
import type { SyntaxNode } from "../core/syntax/node.ts";
import { quote } from "../core/wording.ts";
import { aboutRule, PROJECT_GROUP, PROJECT_RULES, type RuleDeclaration } from "./declaration.ts";
import { type Match, matchPattern } from "./match.ts";
import { compilePattern, namesIn, type Pattern, readingsOf, tokensOf } from "./pattern.ts";
import { fillIn, fixFor, isOperation, type Replacement } from "./replacement.ts";

/** The registry with the rules that a settings file declares. Throws for what is wrong with them, short of parsing. */
export function withProjectRules(registry: Registry, values: ReadonlyMap<Setting<unknown>, unknown>): Registry {
  const declarations = (values.get(PROJECT_RULES) ?? []) as readonly RuleDeclaration[];
  const dialects = registry.patternDialects;
  const rules = declarations.map((declaration, index) =>
    aboutRule(declaration.id, () => {
      if (declarations.findIndex(({ id }) => id === declaration.id) < index)
        throw new UserError("it is declared twice");
      const language = oneOf(dialects.map(({ id }) => id))(declaration.language, "language");
      const dialect = dialects.find(({ id }) => id === language) as PatternDialect;
      if (declaration.inside) oneOf(Object.keys(dialect.contexts))(declaration.inside, "inside");
      requireBoundNames(declaration);
      return new ProjectRule(declaration, dialect);
    }),
  );
  return registry.withRules(rules);
}

function requireBoundNames({ pattern, replacement = "" }: RuleDeclaration): void {
  fillIn(replacement, (name) => {
    const lacking = pattern.find((source) => !namesIn(source).includes(name));
    if (lacking)
      throw new UserError(
        `the replacement uses \`$${name || "$$"}\`, which the pattern ${quote(lacking)} does not bind`,
      );
    return undefined;
  });
}

class ProjectRule implements Rule {
  readonly id;
  readonly severity;
  readonly fixes: Rule["fixes"];
  readonly docs: RuleDocs;
  readonly language;
  /** The words to look for are known only once the patterns are parsed. */
  readonly triggers = /^/;
  private readonly paths: PathPatterns | undefined;
  private readonly excluded: PathPatterns;
  private compiled: { patterns: Pattern[]; replacement: Replacement | undefined } | undefined;

  constructor(
    private readonly declaration: RuleDeclaration,
    private readonly dialect: PatternDialect,
  ) {
    const { id, severity = "warning", replacement, safe, paths, exclude = [] } = declaration;
    this.id = `${PROJECT_GROUP}/${id}`;
    this.severity = severity;
    this.fixes = replacement === undefined ? "none" : (safe && "safe") || "unsafe";
    this.docs = docsOf(declaration);
    this.language = dialect.language;
    this.paths = paths && new PathPatterns(paths);
    this.excluded = new PathPatterns(exclude);
  }

  /** Throws for a pattern that does not parse. The parsers must have started. */
  compile(project: Project) {
    const { id, pattern, replacement: source, safe = false } = this.declaration;
    this.compiled ??= aboutRule(id, () => ({
      patterns: pattern.flatMap((alternative) => compilePattern(alternative, this.dialect, project)),
      replacement:
        source === undefined
          ? undefined
          : { source, isSafe: safe, isOperation: isOperation(readingsOf(source, this.dialect, project)[0]) },
    }));
    return this.compiled;
  }

  checkFile({ model, settings, report }: RuleContext<FileModel>): void {
    const { path } = model.file;
    if ((this.paths && !this.paths.match(settings.folder, path)) || this.excluded.match(settings.folder, path)) return;
    const { patterns, replacement } = this.compile(model.project);
    const { inside, message, advice } = this.declaration;
    for (const pattern of patterns) {
      for (const root of treesWith(model, pattern, this.dialect)) {
        root.walk((node) => {
          const match = matchPattern(pattern, node, this.dialect);
          if (!match || (inside && !this.dialect.contexts[inside]?.(node, settings))) return;
          const mend = replacement && fixFor(node, match, replacement);
          const usual = mend?.fix ? `${mend.fix.title}.` : "The project's settings rule it out.";
          report({
            at: node,
            message: withCode(message, match),
            advice: advice ? withCode(advice, match) : usual,
            ...mend,
          });
        });
      }
    }
  }
}

/** The trees that have the pattern's longest token, and no syntax error. */
function treesWith(model: FileModel, pattern: Pattern, dialect: PatternDialect): SyntaxNode[] {
  const words = tokensOf(pattern).filter((token) => !/["']/.test(token));
  const longest = words.reduce((a, b) => (b.length > a.length ? b : a), "");
  const offsets = offsetsOf(longest, model.file.text);
  const regions =
    longest && model.project.usesShortcuts ? offsets.flatMap((offset) => model.regionsAt(offset)) : model.regions();
  return [
    ...[...new Set(regions)].flatMap(({ tree }) => (tree.errors.length === 0 ? tree.root : [])),
    ...offsets.flatMap((offset) => dialect.looseTreesAt?.(model, offset) ?? []),
  ];
}

function withCode(sentence: string, { bindings }: Match): string {
  return fillIn(sentence, (name) => {
    const binding = bindings.get(name);
    return binding && quote(binding.file.slice(binding)).slice(1, -1);
  });
}

function docsOf({
  pattern,
  message,
  advice = "",
  replacement,
  safe,
  inside,
  paths,
  exclude,
}: RuleDeclaration): RuleDocs {
  const listed = (items: readonly string[]) => items.map(quote).join(", ");
  const limits = [
    inside && `Code that is not inside \`${inside}\`.`,
    paths && `Files outside ${listed(paths)}.`,
    exclude && `Files in ${listed(exclude)}.`,
  ];
  return {
    summary: message,
    why: `The project's settings rule out ${listed(pattern)}. ${advice}`,
    exempt: limits.flatMap((limit) => limit || []),
    fix:
      replacement === undefined
        ? "None."
        : `Writes ${quote(replacement)}. The settings call it ${safe ? "safe" : "unsafe"}.`,
    bad: {},
    good: {},
  };
}

/** Throws for a pattern that does not parse. The parsers must have started. */
export function requireValidPatterns({ rules }: Registry, project: Project): void {
  for (const rule of rules) if (rule instanceof ProjectRule) rule.compile(project);
}
