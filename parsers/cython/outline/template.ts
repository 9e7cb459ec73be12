import type { Span, Unread } from "../../../src/core/index.ts";

export interface Placeholder extends Span {
  /** A loop, branch or definition of the template, which itself leaves no text. */
  readonly isControl: boolean;
}

export interface Template {
  /** The text with control placeholders blanked and the others spelled as names. Offsets are kept. */
  readonly code: string;
  readonly placeholders: readonly Placeholder[];
  readonly faults: readonly Unread[];
}

const CLOSERS: Readonly<Record<string, string>> = { "{{": "}}", "{%": "%}", "{#": "#}", "${": "}" };
const CONTROL = /^\{\{-?\s*(?:py:|#|(?:if|elif|else|for|def|default|inherit|end\w+|continue|break)\b)|^\{[%#]|^%/;
const LATER_BRANCH = /^\{[{%]-?\s*(?:elif|else)\b/;
const END_IF = /\{[{%]-?\s*endif\s*-?[%}]\}/;

/** Hides the placeholders of Tempita, Jinja, Mako and `configure_file`. */
export function hidePlaceholders(text: string): Template {
  const placeholders: Placeholder[] = [];
  const faults: Unread[] = [];
  const opener =
    /\{\{|\{%(?=[-\s])|\{#(?= .{0,200}#\})|\$\{|@\w+@|^[ \t]*%[ \t]*(?:end\w+$|(?:if|elif|else|for)\b.*:$)/gm;
  let code = "";
  for (let match = opener.exec(text); match; match = opener.exec(text)) {
    const start = match.index;
    const closer = CLOSERS[match[0]] ?? "";
    const closedAt = text.indexOf(closer, opener.lastIndex);
    if (closedAt < 0) {
      faults.push({ start, end: opener.lastIndex, reason: "a template placeholder is never closed" });
      break;
    }
    const source = text.slice(start, closedAt + closer.length);
    const isControl = CONTROL.test(source.trimStart());
    const end = LATER_BRANCH.test(source) ? endOfInlineBranches(text, start, source) : start + source.length;
    const last = placeholders.at(-1);
    placeholders.push({ start, end, isControl });
    code += text.slice(code.length, start);
    // Branches in the middle of a name are part of that name.
    const isSpelled =
      !isControl ||
      ((/\w/.test(text[start - 1] ?? "") || (last?.end === start && !last.isControl)) && /\w/.test(text[end] ?? ""));
    code += isSpelled ? text.slice(start, end).replace(/\W/g, "Z") : text.slice(start, end).replace(/[^\n]/g, " ");
    opener.lastIndex = end;
  }
  return { code: code + text.slice(code.length), placeholders, faults };
}

/** Of branches that share a line, only the first is read. */
function endOfInlineBranches(text: string, start: number, source: string): number {
  const endIf = END_IF.exec(text.slice(start, start + 1000).split("\n", 1)[0] ?? "");
  return start + (endIf ? endIf.index + endIf[0].length : source.length);
}
