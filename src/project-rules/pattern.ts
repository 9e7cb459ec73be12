import { uniqueBy } from "../core/collections.ts";
import { UserError } from "../core/errors.ts";
import type { PatternDialect } from "../core/pattern-dialect.ts";
import type { Project } from "../core/project.ts";
import { SourceFile } from "../core/source-file.ts";
import type { SyntaxNode } from "../core/syntax/node.ts";
import { quote } from "../core/wording.ts";

/** `$NAME` is one node and `$$$NAME` any number. `$_` and a bare `$$$` bind nothing. */
export const METAVARIABLE = /\$\$\$([A-Z_][A-Z\d_]*)?(?![a-z])|\$([A-Z_][A-Z\d_]*)\b/g;

export type Pattern =
  | { readonly kind: "one" | "many"; readonly name: string | undefined }
  | { readonly kind: "token"; readonly text: string }
  | { readonly kind: "node"; readonly type: string; readonly parts: readonly Pattern[] };

/** Metavariables are spelled as identifiers for the parser. */
const STAND_IN = /extlint_(one|many)_(\w*)/g;
const LONE_STAND_IN = /^extlint_(one|many)_(\w*);?$/;
const STAND_IN_AS_STATEMENT = /(?<=[{;]\s*)extlint_many_\w*(?=\s*\}|\s+\w)/g;

export function namesIn(source: string): string[] {
  return [...source.matchAll(METAVARIABLE)].flatMap(([, many, one]) => boundName(many ?? one) ?? []);
}

function boundName(name: string | undefined): string | undefined {
  return !name || name.startsWith("_") ? undefined : name;
}

/** Commas only separate, so a trailing one changes no match. */
export function partsOf(node: SyntaxNode): SyntaxNode[] {
  return node.allChildren.filter(({ type, start, end }) => type !== "," && end > start);
}

export function isLiteralText({ type }: SyntaxNode): boolean {
  return /^(?:\w*string(?:_literal)?|char(?:acter)?_literal)$/.test(type);
}

/** One for each way to read it: `vector<bool>` may be a type or a function. */
export function compilePattern(source: string, dialect: PatternDialect, project: Project): Pattern[] {
  const patterns = uniqueBy(readingsOf(source, dialect, project).map(toPattern), JSON.stringify);
  if (!patterns[0])
    throw new UserError(`the pattern ${quote(source)} does not parse as one piece of ${dialect.language.name} code`);
  if (tokensOf(patterns[0]).length === 0) throw new UserError(`the pattern ${quote(source)} would match everything`);
  return patterns;
}

/** For each frame in which a pattern or a replacement parses, the smallest node that is all of it. */
export function readingsOf(source: string, dialect: PatternDialect, project: Project): SyntaxNode[] {
  const { language, frames, terminator = "", prepare } = dialect;
  const code = source
    .trim()
    .replace(METAVARIABLE, (_, many, one) => (one ? `extlint_one_${one}` : `extlint_many_${many ?? ""}`));
  const read = (spelling: string) =>
    frames.flatMap(([before, after]) => {
      const file = new SourceFile("pattern", before + spelling + after);
      const { root, errors } = language.grammar.parse(
        language.open(file, project),
        prepare?.(file.text) ?? file.text,
        0,
      );
      const end = before.length + spelling.length;
      return (errors.length === 0 && smallestSpanning(root, before.length, end, end + after.trimEnd().length)) || [];
    });
  const withStatements = read(code.replace(STAND_IN_AS_STATEMENT, `$&${terminator}`));
  return withStatements.length > 0 ? withStatements : read(code);
}

/** It may take in a terminator that the frame supplied. */
function smallestSpanning(root: SyntaxNode, start: number, end: number, frameEnd: number): SyntaxNode | undefined {
  let found: SyntaxNode | undefined;
  root.walk((node) => {
    if (node !== root && node.start === start && node.end >= end && node.end <= Math.min(end + 1, frameEnd))
      found = node;
  });
  return found;
}

function toPattern(node: SyntaxNode): Pattern {
  const [, kind, name] = LONE_STAND_IN.exec(node.text) ?? [];
  if (kind) return { kind: kind === "one" ? "one" : "many", name: boundName(name) };
  if (node.allChildren.length > 0 && !isLiteralText(node))
    return { kind: "node", type: node.type, parts: partsOf(node).map(toPattern) };
  const [inner] = node.text.matchAll(STAND_IN);
  if (inner)
    throw new UserError(`\`$${inner[2]}\` stands inside a word or a string, but a metavariable is a whole node`);
  return { kind: "token", text: node.file.slice(node) };
}

export function tokensOf(pattern: Pattern): string[] {
  if (pattern.kind === "node") return pattern.parts.flatMap(tokensOf);
  return pattern.kind === "token" ? [pattern.text] : [];
}
