import {
  BANNED,
  type Ban,
  type CppModel,
  cpp,
  includesOf,
  type Reference,
  referencesTo,
  scopeAt,
  spell,
} from "../../parsers/cpp/index.ts";
import { defineRule, type Location, oncePer, PathPatterns, quote, type Report, replace } from "../../src/core/index.ts";

const SETTINGS = `[[cpp.banned]]
name = "cudaMemcpyAsync"
message = "Use the copy that knows pinned memory."
replacement = "lib::copy_async"
`;

export default defineRule({
  id: "cpp/banned-name",
  language: cpp,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "Names and includes that the project's settings ban.",
    why: `It enforces house rules that would otherwise need a \`grep\` hook, and is silent until \`cpp.banned\` lists something. A
\`name\` matches each use of that qualified name, or of a name inside that namespace, also through using-directives and
namespace aliases. An \`include\` is a glob, in which \`*\` stops at a slash and \`**\` does not. With \`paths\`, which are
written like \`exclude\`, an entry holds only in the files that match, less those that a \`!\` pattern names.`,
    exempt: [
      "Comments, strings, `#if 0`, declarations of the name itself, members, and other things of the same name.",
    ],
    fix: `Writes the entry's \`replacement\`. It is unsafe because nothing checks that it takes the same arguments or is declared.
There is none inside the replacement's own definition.`,
    bad: {
      "extlint.toml": SETTINGS,
      "load.cu": "void load(int* to, int* from) { cudaMemcpyAsync(to, from, 4, cudaMemcpyDefault); }\n",
    },
    good: { "extlint.toml": SETTINGS, "load.cu": "void load(int* to, int* from) { lib::copy_async(to, from, 4); }\n" },
  },
  triggers: (settings) => (settings.get(BANNED).length > 0 ? /\w/ : undefined),
  checkFile({ model, settings, report }) {
    for (const ban of settings.get(BANNED)) {
      if (ban.paths && !holdsIn(ban.paths)(settings.folder, model.file.path)) continue;
      const found = ban.name === undefined ? bannedIncludes(model, ban) : bannedUses(model, ban, partsOf(ban.name));
      for (const finding of found) report({ ...finding, advice: adviceOf(ban) });
    }
  },
});

/** Unlike in `.gitignore`, a `!` pattern can take a file out of a folder that another pattern names. */
const holdsIn = oncePer((paths: readonly string[]) => {
  const wanted = paths.filter((path) => !path.startsWith("!"));
  const included = new PathPatterns(wanted.length > 0 ? wanted : ["*"]);
  const excepted = new PathPatterns(paths.flatMap((path) => (path.startsWith("!") ? path.slice(1) : [])));
  return (folder: string, path: string) => included.match(folder, path) && !excepted.match(folder, path);
});

type Finding = Omit<Report, "advice">;

function partsOf(name: string): string[] {
  return name.split("::").filter(Boolean);
}

function adviceOf({ message, replacement }: Ban): string {
  const sentence = message?.trim().replace(/\s+/g, " ");
  if (sentence) return /[.?!]$/.test(sentence) ? sentence : `${sentence}.`;
  return replacement ? `Use ${quote(replacement)}.` : "See `cpp.banned` in the settings.";
}

function outcome(at: Location, text: string | undefined) {
  if (text === undefined) return { noFixBecause: "the settings give no replacement" };
  const unsafeBecause = "nothing checks that the replacement fits here";
  return { fix: { title: `Use ${quote(text)}`, edits: [replace(at, text)], unsafeBecause } };
}

function bannedUses(model: CppModel, { replacement }: Ban, banned: readonly string[]): Finding[] {
  if (!model.file.text.includes(banned.at(-1) ?? "")) return [];
  const wanted = partsOf(replacement ?? "");
  // `old::v2` may replace the rest of `old`.
  const isReplacement = ({ name }: Reference) =>
    wanted.length > 0 && `${spell(name)}::`.startsWith(`${wanted.join("::")}::`);
  return referencesTo(model, banned).flatMap((use) => {
    if (isReplacement(use)) return [];
    const noFixBecause = replacement && obstacleAt(model, use, banned, wanted);
    return {
      at: use.name,
      message: `The project bans ${quote(banned.join("::"))}.`,
      ...(noFixBecause ? { noFixBecause } : outcome(use, replacement)),
    };
  });
}

function obstacleAt(
  model: CppModel,
  use: Reference,
  banned: readonly string[],
  wanted: readonly string[],
): string | undefined {
  const [item] = model.outline.itemsAt(use.start);
  const owner =
    model.outline.macroAt(use.start)?.name ??
    [...scopeAt(model, use.start), ...(item?.kind === "function" ? (item.name?.parts.slice(-1) ?? []) : [])].join("::");
  const isInReplacement =
    `::${owner}`.endsWith(`::${wanted.join("::")}`) &&
    (item?.kind === "function" || item?.source.macro) &&
    use.name.end === use.end;
  if (isInReplacement) return "this is the replacement's own definition";
  return use.isImport && banned.at(-1) !== wanted.at(-1)
    ? "a using-declaration of the replacement would declare another name"
    : undefined;
}

function bannedIncludes(model: CppModel, { include = "", replacement }: Ban): Finding[] {
  if (!model.file.text.includes("include")) return [];
  const bare = (header: string) => header.replace(/^[<"]|[>"]$/g, "");
  const pattern = globPattern(bare(include));
  return includesOf(model)
    .filter(({ header }) => pattern.test(header) && header !== bare(replacement ?? ""))
    .map(({ spelling, header, isAngled }) => {
      const isDelimited = replacement === undefined || replacement !== bare(replacement);
      const text = isDelimited ? replacement : isAngled ? `<${replacement}>` : `"${replacement}"`;
      return { at: spelling, message: `The project bans including ${quote(header)}.`, ...outcome(spelling, text) };
    });
}

const WILDCARDS: Readonly<Record<string, string>> = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]" };

function globPattern(glob: string): RegExp {
  return new RegExp(`^${glob.replace(/\*\*\/?|\W/g, (token) => WILDCARDS[token] ?? `\\${token}`)}$`);
}
