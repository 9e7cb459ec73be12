import type { SourceFile, Span } from "../../../src/core/index.ts";
import type { Directive } from "./lexical.ts";

/** One `#define`. The span is that of the directive. */
export interface Macro extends Span {
  readonly file: SourceFile;
  readonly name: string;
  /** Nothing for a macro without parentheses. `...` is `__VA_ARGS__`. */
  readonly parameters: readonly string[] | undefined;
  readonly body: Span;
}

const HEAD = /(?:\s|\\\n|\/\*.*?\*\/)*([\w$]+)(?:\(([^)]*)\))?/y;

export function readMacro(file: SourceFile, { start, end, operandStart }: Directive): Macro | undefined {
  HEAD.lastIndex = 0;
  const [head, name, list] = HEAD.exec(file.text.slice(operandStart, end)) ?? [];
  if (!head || !name) return undefined;
  const parameters = list
    ?.replace(/\/\*.*?\*\//g, "")
    .match(/\w+(?:\s*\.\.\.)?|\.\.\./g)
    ?.map((parameter) => /\w+/.exec(parameter)?.[0] ?? "__VA_ARGS__");
  const body = { start: operandStart + head.length, end };
  return { file, start, end, name, parameters: list === undefined ? undefined : (parameters ?? []), body };
}
