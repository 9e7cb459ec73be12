import { type CythonModel, headerComments, importsCython, type Statement } from "../../../parsers/cython/index.ts";
import { type Edit, insertAfter, insertBefore, insertLineAbove } from "../../../src/core/index.ts";

/** Adds `# cython: ...` where Cython reads it. */
export function addHeaderLine(model: CythonModel, settings: string): Edit {
  const line = `# cython: ${settings}`;
  const last = headerComments(model).at(-1);
  if (last) return insertAfter(last, `\n${line}`);
  // A shebang and an encoding must keep their lines.
  const fixed = /^(?:#!.*\n)?(?:#.*coding[:=].*\n)?/.exec(model.file.text)?.[0] ?? "";
  return insertBefore(model.file.at(fixed.length), `${line}\n`);
}

/** Decorates a function or class with `@cython.<directive>`, and cimports `cython` if need be. */
export function addDecorator(target: Statement, directive: string): Edit[] {
  const { model } = target;
  const decorator = `@cython.${directive}`;
  const top = target.decorators.at(-1) ?? target;
  const first = model
    .regions()
    .find(({ text, parent }) => !parent && !/^(?:\w{0,2}["']|from\s+__future__\b)/.test(text));
  if (importsCython(model) || !first) return [insertLineAbove(top, decorator)];
  if (first === top) return [insertLineAbove(top, `cimport cython\n\n\n${decorator}`)];
  return [insertLineAbove(first, "cimport cython"), insertLineAbove(top, decorator)];
}
