import { type Edit, insertAfter, insertLineAbove, replace, type Span, surround } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import { exactSource, type Meaning, type Placed, piecesAround } from "./pieces.ts";
import type { Speller } from "./spelling.ts";

/** What it takes to carry an edit of the rewritten text over to the file. */
export interface Carrier {
  readonly root: Placed;
  /** The model of the rewritten text. */
  readonly shown: CythonModel;
  readonly speller: Speller;
  readonly editsInterface: boolean;
}

type Meaningful<Kind> = Placed & { readonly meaning: Meaning & { readonly kind: Kind } };
/** Edits of the file, or why there are none. */
type Carried = Edit[] | string;

export const NO_COUNTERPART = "pure Python mode writes this code in another way, which the edit does not fit";
const CAST = /^<([\w. ]+)>(\(|\w*)$/;

function pieceOf<Kind extends Meaning["kind"]>(root: Placed, edit: Span, kind: Kind): Meaningful<Kind> | undefined {
  return piecesAround(root, edit).findLast((piece): piece is Meaningful<Kind> => piece.meaning?.kind === kind);
}

function carryClause(edit: Edit, clauses: Meaningful<"clauses">, { speller }: Carrier): Carried {
  const { header, exceptval } = clauses.meaning;
  const { text } = edit.file;
  const edited = `${text.slice(clauses.start, edit.start)}${edit.text}${text.slice(edit.end, clauses.end)}`;
  const call = speller.exceptval(edited.replace(/\b(?:nogil|with gil)\s*$/, "").trim(), header);
  if (!call) return speller.noFixBecause ?? NO_COUNTERPART;
  return [exceptval ? replace(exceptval, call) : insertLineAbove(speller.written.file.at(header.start), `@${call}`)];
}

function carryTypeEdit(edit: Edit, { start, meaning }: Meaningful<"type">, { root, speller }: Carrier): Carried {
  const { file } = speller.written;
  const element = file.at(meaning.element.start, meaning.element.end);
  if (edit.text === "const " && edit.start === start) {
    const node = speller.written.nodeAt(element.start);
    if (!node || node.closest("call")) return "Cython reads `cython.const` only in a plain annotation";
    speller.unsafeBecause ??= "`cython.const` needs Cython 3.1";
    return surround(element, `${speller.member("const", element)}[`, "]");
  }
  const source = /^[\w.:]+$/.test(edit.text) ? exactSource(root, edit) : undefined;
  return source ? [replace(file.at(source.start, source.end), edit.text)] : NO_COUNTERPART;
}

/** `<T>` before an operand, perhaps with a new first name for it, or `<T>(` before anything. */
function carryCast(edit: Edit, source: Span, { root, shown, speller }: Carrier): Carried {
  const [, type = "", rest] = CAST.exec(edit.text) ?? [];
  const { file } = speller.written;
  const opening = `${speller.member("cast", source)}(${speller.type(type, source)}, `;
  if (rest === "(") return [replace(file.at(source.start), opening)];
  let operand = shown.nodeAt(edit.start);
  while (operand?.parent?.start === edit.start && operand.parent.is("attribute", "subscript", "call")) {
    operand = operand.parent;
  }
  const whole = operand && exactSource(root, operand);
  if (!whole) return NO_COUNTERPART;
  return [replace(file.at(source.start, source.end), `${opening}${rest}`), replace(file.at(whole.end), ")")];
}

function carryCode(edit: Edit, carrier: Carrier): Carried {
  const { root, shown, speller } = carrier;
  const { file, isPython } = speller.written;
  const source = exactSource(root, edit);
  // Text for the end of a hoisted declaration has no place: the file has no such line.
  const isAtHoisted = piecesAround(root, edit).some(({ form, end }) => form === "addition" && end === edit.start);
  if (!source || (isAtHoisted && !edit.text.startsWith("\n"))) return NO_COUNTERPART;
  // Lines that the edit moves would be written back in their rewritten form.
  const movesLines = /\n\s*\S/.test(edit.text) && file.slice(source) !== edit.file.slice(edit);
  const extendsOperand = /^[.[]/.test(edit.text) && pieceOf(root, edit, "expression")?.end === edit.start;
  if (movesLines || extendsOperand) return NO_COUNTERPART;
  if (isPython && CAST.test(edit.text)) return carryCast(edit, source, carrier);
  const line = edit.text.startsWith(", ") ? shown.outline.codeAt(edit.start - 1) : undefined;
  if (isPython && line?.node?.token("cimport")) speller.noteCimport();
  return [{ ...edit, file, start: source.start, end: source.end, text: speller.code(edit.text, source) }];
}

/** The edits of the file that do what an edit of the rewritten text does. */
export function carry(edit: Edit, carrier: Carrier): Carried {
  const { root, speller, editsInterface } = carrier;
  const addsLines = edit.start === edit.end && /^\n|\n$/.test(edit.text);
  if (addsLines) return carryCode(edit, carrier);
  const clauses = pieceOf(root, edit, "clauses");
  if (clauses && /except|^\?$/.test(edit.text)) return carryClause(edit, clauses, carrier);
  if (edit.text === " not None") return "only an annotation rejects None in pure Python mode";
  if (pieceOf(root, edit, "borrowed")) {
    return editsInterface ? [] : "the declaration that has to change is in the `.pxd`";
  }
  const type = pieceOf(root, edit, "type");
  if (type) return carryTypeEdit(edit, type, carrier);
  const declare = edit.text.startsWith(" = ") ? pieceOf(root, edit, "declare")?.meaning.type : undefined;
  if (!declare) return carryCode(edit, carrier);
  return [insertAfter(speller.written.file.at(declare.end), `, ${speller.code(edit.text.slice(3), declare)}`)];
}

/** Whether brackets that the edits add would open inside a call such as `cython.cast` and close outside it. */
export function splitsBrackets(edits: readonly Edit[], root: Placed): boolean {
  const countOf = (text: string, marks: RegExp) => text.match(marks)?.length ?? 0;
  const homeOf = ({ start, end }: Edit) =>
    piecesAround(root, { start, end }).findLast(
      (piece) => piece.meaning?.kind === "expression" && piece.start < start && end < piece.end,
    );
  const unpaired = edits.filter(({ text }) => countOf(text, /[([]/g) !== countOf(text, /[)\]]/g));
  return new Set(unpaired.map(homeOf)).size > 1;
}
