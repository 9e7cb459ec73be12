import { UserError } from "../core/errors.ts";
import { SEVERITIES, type Severity } from "../core/rule.ts";
import { boolean, defineSetting, invalid, isTable, listOf, oneOf, reader, tableOf, text } from "../core/setting.ts";

export const PROJECT_GROUP = "project";

/** One `[[rule]]` of the settings. */
export interface RuleDeclaration {
  readonly id: string;
  readonly language: string;
  readonly pattern: readonly string[];
  readonly message: string;
  readonly advice?: string;
  readonly replacement?: string;
  readonly safe?: boolean;
  readonly severity?: Severity;
  readonly paths?: readonly string[];
  readonly exclude?: readonly string[];
  readonly inside?: string;
}

const REQUIRED = ["id", "language", "pattern", "message"] as const;

const readFields = tableOf<Required<RuleDeclaration>>({
  id: text,
  language: text,
  pattern: reader({ anyOf: [text.schema, listOf(text).schema] }, (value, key) => listOf(text)([value].flat(), key)),
  message: text,
  advice: text,
  replacement: text,
  safe: boolean,
  severity: oneOf(SEVERITIES),
  paths: listOf(text),
  exclude: listOf(text),
  inside: text,
});

/** Makes an error name the rule that it is about. */
export function aboutRule<T>(id: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof UserError ? new UserError(`the rule \`${PROJECT_GROUP}/${id}\`: ${error.message}`) : error;
  }
}

function readDeclaration(value: unknown, key: string): RuleDeclaration {
  const id = isTable(value) ? value.id : undefined;
  if (typeof id !== "string") throw invalid(key, "a list of tables, each with an `id`");
  return aboutRule(id, () => {
    if (!/^[a-z0-9][a-z0-9-]{0,99}$/.test(id)) throw invalid("id", "made of lower-case letters, digits and hyphens");
    const fields = readFields(value, key);
    const missing = REQUIRED.find((name) => !fields[name]?.length);
    if (missing) throw new UserError(`it needs \`${missing}\``);
    return fields as RuleDeclaration;
  });
}

export const PROJECT_RULES = defineSetting<readonly RuleDeclaration[]>({
  key: "rule",
  description: "[The project's own rules](project-rules.md), each a pattern and a message.",
  example:
    '[{ id = "no-sync", language = "cpp", pattern = "cudaDeviceSynchronize()", message = "Wait for one stream." }]',
  read: listOf(reader({ ...readFields.schema, required: REQUIRED }, readDeclaration)),
  default: [],
});
