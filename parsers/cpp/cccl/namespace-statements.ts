import { oncePer } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { nameAt } from "../names/written-names.ts";
import { statementBefore } from "../outline/statement-tokens.ts";

/** `using namespace lib::thrust;`, or with an alias `namespace th = lib::thrust;`. */
interface NamespaceStatement {
  readonly alias: string | undefined;
  /** The last part of the name. */
  readonly namespace: string;
}

/** Where a file has a word other than as a qualifier or a folder, which is how it has a library's name nearly always. */
export function bareOffsetsOf(model: CppModel, word: string): readonly number[] {
  const isBare = (at: number) => !/^(?:::|\/\w)/.test(model.file.text.slice(at + word.length, at + word.length + 2));
  return model.project.usesShortcuts ? model.offsetsOf(word).filter(isBare) : model.offsetsOf(word);
}

/** The using-directive or namespace alias whose target ends with the word at `offset`. */
function namespaceStatementAt(model: CppModel, offset: number): NamespaceStatement | undefined {
  const name = nameAt(model, offset);
  const last = name?.parts.at(-1);
  if (!name || last?.start !== offset) return undefined;
  const [first, second, third] = statementBefore(model, name.start).reverse();
  if (first === "namespace" && second === "using") return { alias: undefined, namespace: last.text };
  return first === "=" && third === "namespace" ? { alias: second, namespace: last.text } : undefined;
}

/** Those of a file that name `thrust` or `cub`. */
export const libraryStatementsIn = oncePer((model: CppModel): readonly NamespaceStatement[] =>
  ["thrust", "cub"].flatMap((library) =>
    bareOffsetsOf(model, library).flatMap((offset) => namespaceStatementAt(model, offset) ?? []),
  ),
);

/** Whether a file has a block of this namespace, or the library's macro that opens one. */
export function reopens(model: CppModel, namespace: string): boolean {
  const isHead = (offset: number) =>
    model.outline.isCode(offset) &&
    model.outline.itemsAt(offset).some(({ kind, head }) => kind === "namespace" && offset < head.end);
  return (
    model.file.text.includes(`${namespace.toUpperCase()}_NAMESPACE_BEGIN`) ||
    bareOffsetsOf(model, namespace).some(isHead)
  );
}
