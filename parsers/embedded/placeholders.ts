import type { Blank, Span } from "../../src/core/index.ts";

/** How a string or a template marks what is filled in later. */
export type Style = "format" | "percent" | "dollar" | "jinja" | "cmake";

const PLACEHOLDERS: Readonly<Record<Style, RegExp>> = {
  format: /\{\{|\}\}|(\{(?:[^{}]|\{[^{}]*\})*\})/g,
  percent: /%%|(%(?:\(\w+\))?[-+#0]*\d*(?:\.\d+)?[sdirfgexu])/g,
  dollar: /\$\$|(\$\{[^{}\n]*\}|\$[A-Za-z_]\w*)/g,
  jinja: /(\{\{.*?\}\})/gs,
  cmake: /(@\w+@)/g,
};

/** A placeholder, or the doubled character that stands for one. */
export interface Mark extends Blank {
  readonly text: string;
  readonly isPlaceholder: boolean;
}

/** A name of the placeholder's length that looks like a macro, which like it may stand for anything. */
export function standIn(placeholder: string, offset: number): string {
  const name = /[A-Za-z][\w.[\]]*/
    .exec(placeholder.replace(/^%[^(].*/, ""))?.[0]
    .replace(/\W/g, "_")
    .toUpperCase();
  const unique = `P${offset.toString(36).toUpperCase()}`;
  const word = name && name.length + 2 <= placeholder.length ? `_${name}` : `P${unique.slice(1 - placeholder.length)}`;
  return word.padEnd(placeholder.length, "_");
}

export function marksIn(text: string, within: Span, styles: readonly Style[]): Mark[] {
  const content = text.slice(within.start, within.end);
  return styles.flatMap((style) => [
    ...(style === "jinja" ? jinjaTags(content, within.start) : []),
    ...Array.from(content.matchAll(PLACEHOLDERS[style]), ({ 0: found, 1: placeholder, index }) => {
      const start = within.start + index;
      // A block's braces keep the ends of their doubled forms, where edits around the block go.
      const single = found === "}}" ? " }" : `${found[0]} `;
      return {
        start,
        end: start + found.length,
        text: placeholder ? standIn(found, start) : single,
        isPlaceholder: !!placeholder,
      };
    }),
  ]);
}

const JINJA_TAG = /\{%[-+]?\s*(\w+).*?%\}|\{#.*?#\}/gs;

/** A conditional whose tags have lines of their own becomes an `#if`. Of any other, the first arm is kept. */
function jinjaTags(content: string, offset: number): Mark[] {
  const marks: Mark[] = [];
  const hide = (start: number, end: number, text = "") =>
    marks.push({ start: offset + start, end: offset + end, text, isPlaceholder: true });
  const open: (Span & { keyword: string })[][] = [];
  const isAlone = ({ start, end }: Span) =>
    /(?:^|\n)[ \t]*$/.test(content.slice(Math.max(0, start - 200), start)) &&
    /^[ \t]*(?:\n|$)/.test(content.slice(end, end + 200));
  for (const { 0: found, 1: keyword = "", index } of content.matchAll(JINJA_TAG)) {
    const tag = { start: index, end: index + found.length, keyword };
    if (keyword === "if") open.push([]);
    const chain = /^(?:if|elif|else|endif)$/.test(keyword) ? open.at(-1) : undefined;
    if (chain) chain.push(tag);
    else hide(tag.start, tag.end);
    if (!chain || keyword !== "endif") continue;
    open.pop();
    if (chain.every(isAlone)) {
      for (const { start, end, keyword: word } of chain)
        hide(start, end, /^(?:el)?if$/.test(word) ? `#${word} ${standIn("....", start)}` : `#${word}`);
    } else {
      hide(chain[0]?.start ?? index, chain[0]?.end ?? index);
      hide(chain[1]?.start ?? index, tag.end);
    }
  }
  return marks;
}

/** The styles that a string's own text shows, wherever it is filled in. */
export function stylesShownBy(content: string): Style[] {
  const styles: Style[] = [];
  const isFormat = content.includes("{{") && !/[{}]/.test(content.replace(/\{\{|\}\}|\{[\w.[\]!:]*\}/g, ""));
  if (isFormat) styles.push("format");
  else if (/\{%|\{\{ [\w.]+ \}\}/.test(content)) styles.push("jinja");
  if (/%\(\w+\)[sd]/.test(content)) styles.push("percent");
  if (/\$\{?[A-Za-z_]/.test(content)) styles.push("dollar");
  return styles;
}

/** Spells text so that filling in the placeholders gives it back. Nothing if it cannot be spelled. */
export function protect(text: string, styles: readonly Style[]): string | undefined {
  if (styles.includes("jinja") && /\{[{%#]|^\{|\{$/.test(text)) return undefined;
  const doubled = { format: "{}", percent: "%", dollar: "$", jinja: "", cmake: "" };
  const special = styles.map((style) => doubled[style]).join("");
  return text.replace(/[{}%$]/g, (character) => (special.includes(character) ? character.repeat(2) : character));
}
