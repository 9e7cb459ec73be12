import {
  argumentsAfter,
  type CppModel,
  codeAfter,
  codeBefore,
  needsGlobalCuda,
  type Rewrite,
  shortName,
  skipSpaceBack,
  templateArgumentsAfter,
  type Use,
} from "../../../parsers/cpp/index.ts";
import { type Edit, insertBefore, type Location, quote, replace } from "../../../src/core/index.ts";

/** Replaces a name, with `::` in front if it had that or lookup needs it. */
export function rename(model: CppModel, name: Location, target: string): Edit {
  const { file, start } = name;
  const isGlobal = file.text.startsWith("::", start) || (target.startsWith("cuda::") && needsGlobalCuda(model, start));
  const gap = isGlobal && file.text[start - 1] === ":" ? " " : "";
  return replace(name, `${gap}${isGlobal ? "::" : ""}${target}`);
}

/** The edits that turn one use into its row's target, or why there are none. */
export function rewriteUse(model: CppModel, use: Use): Edit[] | string {
  const { from, to, rewrite } = use.row;
  const isUsingDeclaration = codeBefore(model, use.start, /\busing$/) && codeAfter(model, use.end, /^[;,]/);
  if (isUsingDeclaration && shortName(from) !== shortName(to)) {
    return `the uses of ${quote(shortName(from))} that this declaration allows must change too`;
  }
  const more = rewrite ? REWRITES[rewrite](model, use) : [];
  return typeof more === "string" || to === "" ? more : [rename(model, use, to), ...more];
}

const UNREADABLE = "its arguments are not written out here";

const REWRITES: Record<Rewrite, (model: CppModel, use: Use) => Edit[] | string> = {
  call: (model, { end }) => (codeAfter(model, end, /^\(/) ? [] : "only a call can be rewritten"),

  "drop-template-arguments"(model, { file, end }) {
    const list = templateArgumentsAfter(model, end);
    return list ? [replace(file.at(end, list.end), "")] : [];
  },

  "drop-base-class"(model, { file, start, end }) {
    const list = templateArgumentsAfter(model, end);
    const lead = codeBefore(model, start, /(?:(?<!:):|,)\s*(?:(?:public|protected|private|virtual)\s*)*$/);
    const next = list && codeAfter(model, list.end, /^(?:\{|,\s*)/);
    const isBase =
      model.outline.itemsAt(start).some(({ kind }) => kind === "class") ||
      /\b(?:struct|class)\b[^;{}()]*$/.test(codeBefore(model, start, /[^;{}]*$/)?.[0] ?? "");
    if (!list || !lead || !next || !isBase) return "it is not used as a base class here";
    if (next[0] === "{") {
      const headEnd = skipSpaceBack(model.outline.code(), lead.index);
      // A comment before the colon stays.
      return [
        replace(file.at(file.text.slice(headEnd, lead.index).trim() === "" ? headEnd : lead.index, list.end), ""),
      ];
    }
    const own = lead.index + (/^.\s*/.exec(file.text.slice(lead.index, start))?.[0].length ?? 1);
    return [replace(file.at(own, next.index + next[0].length), "")];
  },

  "drop-nested-type"(model, { file, start, end }) {
    const list = templateArgumentsAfter(model, end);
    const nested = list && codeAfter(model, list.end, /^::\s*type\b/);
    if (!list || !nested) return "only its `::type` has a counterpart";
    const keyword = codeAfter(model, nested.index + nested[0].length, /^::/)
      ? undefined
      : codeBefore(model, start, /\btypename$/);
    const edits = [replace(file.at(list.end, nested.index + nested[0].length), "")];
    return keyword ? [replace(file.at(keyword.index, start), ""), ...edits] : edits;
  },

  "drop-offset-type"(model, { file, end }) {
    const [value, offset] = templateArgumentsAfter(model, end)?.items ?? [];
    if (!value) return UNREADABLE;
    return offset ? [replace(file.at(value.end, offset.end), "")] : [];
  },

  "reorder-transform"(model, { file, end }) {
    const [value, operation, input, offset = input] = templateArgumentsAfter(model, end)?.items ?? [];
    if (!value || !operation || !input || !offset) return UNREADABLE;
    const type = file.slice(value);
    return [
      replace(file.at(value.start, operation.start), ""),
      replace(file.at(input.end, offset.end), `, ${type}, ${type}`),
    ];
  },

  "integral-constant"(model, { file, end }) {
    const list = templateArgumentsAfter(model, end);
    if (!list?.items[0]) return UNREADABLE;
    return [insertBefore(file.at(list.items[0].start), "int, "), ...renameMember(model, list.end, /^::\s*(VALUE)\b/)];
  },

  "limits-members"(model, { end }) {
    const list = templateArgumentsAfter(model, end);
    const edits = list ? renameMember(model, list.end, /^::\s*(Max|Lowest)\b/) : [];
    return edits.length > 0 ? edits : "its members `Max` and `Lowest` must be renamed where they are used";
  },

  "mask-first"(model, { file, end, row }) {
    const items = argumentsAfter(model, end)?.items ?? [];
    const [first, previous, mask] = [items[0], items.at(-2), items.at(-1)];
    if (!first || !previous || !mask || items.length !== (row.to === "__shfl_sync" ? 3 : 2)) return UNREADABLE;
    return [insertBefore(file.at(first.start), `${file.slice(mask)}, `), replace(file.at(previous.end, mask.end), "")];
  },
};

/** Puts the member after `offset` in lower case. */
function renameMember(model: CppModel, offset: number, pattern: RegExp): Edit[] {
  const match = codeAfter(model, offset, pattern);
  if (!match?.[1]) return [];
  const end = match.index + match[0].length;
  return [replace(model.file.at(end - match[1].length, end), match[1].toLowerCase())];
}
