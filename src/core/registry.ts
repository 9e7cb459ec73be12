import type { Language } from "./language.ts";
import type { PatternDialect } from "./pattern-dialect.ts";
import type { Rule, RuleInfo } from "./rule.ts";
import type { Host } from "./unit.ts";

/** The languages and rules that the engine is handed. */
export class Registry {
  readonly languages: readonly Language[];
  readonly hosts: readonly Host[];
  readonly patternDialects: readonly PatternDialect[];
  readonly rules: readonly Rule[];
  /** Reported by the engine itself, whatever is selected, unless they are ignored. */
  readonly engineRules: readonly RuleInfo[];
  readonly allRules: readonly RuleInfo[];
  readonly ruleIds: readonly string[];

  constructor(parts: Pick<Registry, "languages" | "hosts" | "patternDialects" | "rules" | "engineRules">) {
    this.languages = parts.languages;
    this.hosts = parts.hosts;
    this.patternDialects = parts.patternDialects;
    this.rules = parts.rules;
    this.engineRules = parts.engineRules;
    this.allRules = [...this.rules, ...this.engineRules];
    this.ruleIds = this.allRules.map(({ id }) => id);
  }

  withRules(more: readonly Rule[]): Registry {
    return more.length === 0 ? this : new Registry({ ...this, rules: [...this.rules, ...more] });
  }

  ruleNamed(id: string): RuleInfo | undefined {
    return this.allRules.find((rule) => rule.id === id);
  }

  /** The language that a file's name shows. */
  languageOf(path: string): Language | undefined {
    return this.languages.find(({ files }) => files.test(path));
  }

  hostsOf(path: string): Host[] {
    return this.hosts.filter(({ files }) => files.test(path));
  }

  /** Whether a file of this name is, or may hold, code to lint. */
  mayHoldCode(path: string): boolean {
    return this.languageOf(path) !== undefined || this.hosts.some(({ files }) => files.test(path));
  }
}
