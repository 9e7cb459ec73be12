import { groupBy } from "../core/collections.ts";
import type { Registry } from "../core/registry.ts";
import type { Schema, Setting } from "../core/setting.ts";
import { allSettings } from "./parse.ts";
import { allSelectors } from "./selection.ts";

/** The JSON Schema of `extlint.toml`, and so of `[tool.extlint]`. */
export function settingsSchema(registry: Registry): Schema {
  const ownRules = { type: "string", pattern: "^project(/.+)?$" };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Settings of extlint",
    ...tableSchema(allSettings(registry), 0),
    definitions: { selector: { anyOf: [{ enum: allSelectors(registry) }, ownRules] } },
  };
}

/** `depth` counts the parts of the dotted keys that lead to this table. */
function tableSchema(settings: readonly Setting<unknown>[], depth: number): Schema {
  const properties = [...groupBy(settings, ({ key }) => key.split(".")[depth])].map(([name, group]) => {
    const [{ key, description, read }] = group;
    const isTable = key.split(".").length > depth + 1;
    return [name, isTable ? tableSchema(group, depth + 1) : { description, ...read.schema }];
  });
  return { type: "object", additionalProperties: false, properties: Object.fromEntries(properties) };
}
