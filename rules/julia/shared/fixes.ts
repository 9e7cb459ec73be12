import {
  type JuliaNode,
  type MacroCall,
  macroGiven,
  macroOf,
  macrosAround,
  macrosNamed,
  QUOTES,
  unknownMacrosAround,
} from "../../../parsers/julia/index.ts";
import {
  type Edit,
  insertAfter,
  insertBefore,
  insertLineAbove,
  offsetsOf,
  quote,
  type Report,
  spanAt,
} from "../../../src/core/index.ts";

/** What a finding says about its fix. */
export type FixOffer = Pick<Report, "fix" | "noFixBecause">;

/** Why rewriting a piece of code is unsafe although it means the same: something else may read it as an expression. */
export function whyRewriteIsUnsafe(node: JuliaNode): string | undefined {
  const isRedefined = ({ name }: MacroCall) => macrosNamed(name, node).length > 0;
  // `@assume_effects` treats a `ccall` that it is given directly in a way of its own.
  const macro =
    unknownMacrosAround(node)[0] ?? macroGiven(node, "@assume_effects") ?? macrosAround(node).find(isRedefined);
  if (macro) return `${quote(macro.name)} may depend on how this code is written`;
  if (node.closest(...QUOTES)) return "this code is quoted, and may be taken apart before it runs";
  return hasJump(node) ? "a `@goto` may jump into or out of the changed code" : undefined;
}

export function hasJump(code: JuliaNode): boolean {
  return code.find((part) => part.is("macrocall_expression") && macroOf(part, "@goto", "@label")) !== undefined;
}

/** Puts a statement before another: on a line of its own, if that one has. */
export function insertStatement(before: JuliaNode, statement: string): Edit {
  const sharesLine = before.file.textBefore(before.start).trim() !== "";
  return sharesLine ? insertBefore(before, `${statement}; `) : insertLineAbove(before, statement);
}

/** Puts some statements into a block, with `opening` before them and the lines of `closing` after. */
export function enclose(
  first: JuliaNode,
  last: JuliaNode,
  opening: readonly string[],
  closing: readonly string[],
): Edit[] {
  const { file } = first;
  if (file.textBefore(first.start).trim() !== "") {
    return [
      insertBefore(first, `${opening.join("; ")}; `),
      insertAfter(last, `; ${closing.map((line) => line.trim()).join("; ")}`),
    ];
  }
  const indent = file.indentAt(first.start);
  const step = indent.includes("\t") ? "\t" : "    ";
  const { texts } = first.model.outline();
  const starts = offsetsOf("\n", file.text.slice(first.start, last.end)).map((offset) => first.start + offset + 1);
  const indentable = starts.filter((start) => file.text[start] !== "\n" && !spanAt(texts, start - 1));
  const rest = file.text.slice(last.end, file.lineAround(last.end).end);
  const end = /^\s*(#(?!=).*)?$/.test(rest) ? last.end + rest.length : last.end;
  return [
    insertBefore(first, `${opening.map((line) => `${line}\n${indent}`).join("")}${step}`),
    ...indentable.map((start) => insertBefore(file.at(start), step)),
    insertAfter(file.at(end), closing.map((line) => `\n${indent}${line.replace(/^ +/, step)}`).join("")),
  ];
}
