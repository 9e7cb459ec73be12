import { type Location, oncePer } from "../../src/core/index.ts";
import type { CythonModel } from "./model.ts";

/** The names that a `# cython:` comment may set. */
export const DIRECTIVE_NAMES =
  `allow_none_for_extension_args always_allow_keywords annotation_typing auto_cpdef auto_pickle
  autotestdict autotestdict.all autotestdict.cdef binding boundscheck c_api_binop_methods c_compile_guard
  c_string_encoding c_string_type callspec ccomplex cdivision cdivision_warnings control_flow.dot_annotate_defs
  control_flow.dot_output cpow cpp_locals embedsignature embedsignature.format emit_code_comments exceptval
  fast_getattr fast_gil formal_grammar freethreading_compatible gil infer_types infer_types.verbose initializedcheck
  iterable_coroutine language_level legacy_implicit_noexcept linetrace nogil nonecheck np_pythran old_style_globals
  optimize.inline_defnode_calls optimize.unpack_method_calls optimize.unpack_method_calls_in_pyinit
  optimize.use_switch overflowcheck overflowcheck.fold preliminary_late_includes_cy28 profile py2_import
  remove_unreachable set_initial_path show_performance_hints subinterpreters_compatible test_assert_c_code_has
  test_assert_path_exists test_body_needs_exception_handling test_fail_if_c_code_has test_fail_if_path_exists
  type_version_tag unraisable_tracebacks warn warn.all warn.deprecated.DEF warn.deprecated.IF
  warn.maybe_uninitialized warn.multiple_declarators warn.undeclared warn.unreachable warn.unused warn.unused_arg
  warn.unused_result with_gil wraparound optimize.all`.split(/\s+/);

export interface DirectiveItem {
  readonly name: string;
  readonly value: string;
  /** The name. */
  readonly at: Location;
  /** Up to the end of the value. */
  readonly end: number;
}

/** A comment that is meant to set directives, whether or not Cython reads it. */
export interface DirectiveComment extends Location {
  readonly items: readonly DirectiveItem[];
  readonly isWellFormed: boolean;
  readonly place: "header" | "indented" | "late";
}

const WELL_FORMED = /^#\s*cython\s*:\s*[\w.]+\s*=/;
const OPENING = /^#\s*cython\b\s*:?\s*/i;
const ITEM = /([\w.-]+)\s*([=:])\s*([\w.+-]+|"[^"]*"|'[^']*')\s*(?:,\s*|$|(?=#))/y;

function readComment(model: CythonModel, at: Location, isOnTop: boolean): DirectiveComment | undefined {
  const text = model.file.slice(at).trimEnd();
  const items: DirectiveItem[] = [];
  ITEM.lastIndex = OPENING.exec(text)?.[0].length ?? text.length;
  let done = 0;
  for (let match = ITEM.exec(text); match; match = ITEM.exec(text)) {
    const [whole, name = "", , value = ""] = match;
    const start = at.start + match.index;
    const end = start + whole.lastIndexOf(value) + value.length;
    items.push({ name, value, at: model.file.at(start, start + name.length), end });
    done = ITEM.lastIndex;
  }
  const isWellFormed = WELL_FORMED.test(text);
  // Anything else that starts with the word is prose.
  const isList = done === text.length || text[done] === "#";
  if (!isWellFormed && !(isList && items.some(({ name }) => DIRECTIVE_NAMES.includes(name)))) return undefined;
  if (items.length === 0 || (!isOnTop && !isList)) return undefined;
  const isIndented = at.start > 0 && model.code[at.start - 1] !== "\n";
  const placeOnTop = isIndented ? "indented" : "header";
  return { ...at, items, isWellFormed, place: isOnTop ? placeOnTop : "late" };
}

/** The comments and blank lines that a file starts with. Reading them needs no outline. */
const headerEnd = oncePer(({ code }: CythonModel): number => {
  const line = /[ \t\f]*(?:#.*)?(?:\n|$)/y;
  let end = 0;
  while (end < code.length && line.test(code)) end = line.lastIndex;
  return end;
});

const headerText = (model: CythonModel) => model.code.slice(0, headerEnd(model));

function commentsIn(model: CythonModel, end: number): DirectiveComment[] {
  return [...model.code.slice(0, end).matchAll(/#[ \t]*cython\b.*/gi)].flatMap(({ index, 0: text }) => {
    const at = model.file.at(index, index + text.length);
    const isOnTop = index < headerEnd(model);
    const isComment = isOnTop
      ? /^\s*$/.test(model.code.slice(model.code.lastIndexOf("\n", index) + 1, index))
      : commentStarts(model).has(index);
    return (isComment && readComment(model, at, isOnTop)) || [];
  });
}

const commentStarts = oncePer((model: CythonModel) => new Set(model.comments().map(({ start }) => start)));

export function directiveComments(model: CythonModel): DirectiveComment[] {
  return commentsIn(model, model.code.length);
}

/** The comments from which Cython takes directives, if it reads the file on its own. */
export const headerComments = oncePer((model: CythonModel) =>
  commentsIn(model, headerEnd(model)).filter(({ place, isWellFormed }) => place === "header" && isWellFormed),
);

/** The value that a file's own header gives a directive. */
export function headerValue(model: CythonModel, name: string): string | undefined {
  for (const { items } of headerText(model).includes(name) ? headerComments(model) : []) {
    const item = items.findLast((candidate) => candidate.name === name);
    if (item) return item.value;
  }
  return undefined;
}
