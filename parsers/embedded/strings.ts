import { type Host, type Project, type SourceFile, type Span, spanContains } from "../../src/core/index.ts";
import { byStart, cpp, spansWithin } from "../cpp/index.ts";
import { EmbeddedCuda, type Layout, type Piece } from "./embedded-cuda.ts";
import { KERNEL_CALLEE, type KernelCall, kernelCallsIn } from "./kernel-calls.ts";
import { type PythonString, readPython } from "./literals.ts";
import { type Mark, type Style, standIn, stylesShownBy } from "./placeholders.ts";
import { BODY_PARAMETERS, functionAroundStatements } from "./statement-kernels.ts";

const CUDA_KEYWORD = /__(?:global|device)__/;
const HINT = new RegExp(`${CUDA_KEYWORD.source}|${KERNEL_CALLEE.source}`);
const SOURCE_PARAMETERS = ["code", "source", "cuda_sources", "preamble"];

/** CUDA in the strings of Python and Cython files. */
export const cudaInStrings: Host = {
  files: /\.(?:py|pyx|pxi)$/i,
  comments: (file) => (HINT.test(file.text) ? readPython(file).comments : []),
  unitsIn(file, project) {
    if (!HINT.test(file.text)) return [];
    const { strings, code } = readPython(file);
    const calls = kernelCallsIn(code, file.text);
    const kernels = calls.flatMap((call) => statementKernelOf(file, call) ?? []);
    const sources = sourceArgumentsOf(calls, code);
    const others = strings.flatMap((string) => {
      const isTaken = kernels.some(({ pieces }) => pieces.some(({ start }) => spanContains(string, start)));
      return (!string.isProse && !isTaken && sourceOf(file, string, sources)) || [];
    });
    return [...kernels, ...others]
      .map((layout) => new EmbeddedCuda(file, layout))
      .filter((unit) => isCode(unit, project));
  },
};

/** Prose and fragments have unpaired brackets or quotes, or no function. */
function isCode(unit: EmbeddedCuda, project: Project): boolean {
  const { outline } = cpp.open(unit, project);
  if (outline.faults().length > 0) return !unit.mayBeFragment(unit.span);
  return outline.allItems(true).some(({ kind }) => kind === "function");
}

interface SourceArgument extends Span {
  readonly call: KernelCall;
  readonly written: string;
}

function sourceArgumentsOf(calls: readonly KernelCall[], code: string): SourceArgument[] {
  return calls.flatMap((call) =>
    SOURCE_PARAMETERS.flatMap((name) => call.arguments.get(name) ?? []).map((span) => ({
      ...span,
      call,
      written: code.slice(span.start, span.end).trim(),
    })),
  );
}

/** The variable that a string is assigned to, perhaps through calls such as `dedent(...)`. */
function variableOf(code: string, { start }: Span): string | undefined {
  return /\b(\w+)\s*(?::\s*\w+\s*)?\+?=[\s\\]*(?:[\w.]*\(\s*)*$/.exec(code.slice(Math.max(0, start - 120), start))?.[1];
}

function sourceOf(file: SourceFile, string: PythonString, sources: readonly SourceArgument[]): Layout | undefined {
  const { code } = readPython(file);
  const direct = sources.find((source) => spanContains(source, string.start));
  if (!direct && !CUDA_KEYWORD.test(file.slice(string))) return undefined;
  const variable = variableOf(code, string);
  const users = direct
    ? [direct]
    : sources.filter(({ written }) => variable && written.split(/\W+/).includes(variable));
  const compilers = new Set(users.map(({ call }) => call.compiler));
  const isWrapped = ({ call }: SourceArgument) => call.callee === "SourceModule" && !call.arguments.has("no_extern_c");
  return {
    ...contentOf(file, string, variable),
    compiler: compilers.size === 1 ? users[0]?.call.compiler : undefined,
    isWhole:
      direct?.written === code.slice(string.start, string.end).trim() &&
      direct.call.arguments.get("preamble")?.start !== direct.start,
    isEnclosed: users.some(isWrapped),
  };
}

function statementKernelOf(file: SourceFile, call: KernelCall): Layout | undefined {
  // PyCUDA and PyOpenCL have classes of these names, with other parameters.
  if (/^(?:from|import) py(?:cuda|opencl)/m.test(file.text)) return undefined;
  const { strings, code } = readPython(file);
  const stringsOf = (names: readonly string[]) =>
    names.flatMap((name) => {
      const argument = call.arguments.get(name);
      const [first] = argument ? spansWithin(strings, argument) : [];
      return first && /^[\s(]*$/.test(code.slice(argument?.start, first.start)) ? first : [];
    });
  const bodies = stringsOf(BODY_PARAMETERS).sort(byStart);
  if (bodies.length === 0) return undefined;
  const contents = bodies.map((body) => contentOf(file, body, undefined));
  const frame = functionAroundStatements(file.text, call, stringsOf(["in_params", "out_params"]), bodies);
  return {
    pieces: contents.flatMap(({ pieces }) => pieces),
    additions: [...frame, ...contents.flatMap(({ additions }) => additions)],
    compiler: call.compiler,
    isWhole: false,
    isEnclosed: true,
  };
}

function contentOf(
  file: SourceFile,
  string: PythonString,
  variable: string | undefined,
): { pieces: Piece[]; additions: Mark[] } {
  const { code } = readPython(file);
  const { literals } = string;
  const filled = new Set([
    ...stylesApplied(code, string, variable),
    ...stylesShownBy(literals.flatMap(({ content, isFormat }) => (isFormat ? [] : file.slice(content))).join("")),
  ]);
  const pieces = literals.map((literal) => ({
    ...literal.content,
    literal,
    styles: [...new Set<Style>(literal.isFormat ? ["format", ...filled] : filled)],
  }));
  // What is added between two literals is a placeholder too. It touches both, since it may be part of a name.
  const additions = literals.slice(1).flatMap(({ start, content }, index) => {
    const previous = literals[index];
    if (!previous || !/\w/.test(code.slice(previous.end, start))) return [];
    const gap = { start: previous.content.end, end: content.start };
    return { ...gap, text: standIn(" ".repeat(gap.end - gap.start), gap.start), isPlaceholder: true };
  });
  return { pieces, additions };
}

/** By `%` or `.format` after the string, or after its variable anywhere in the file. */
function stylesApplied(code: string, { end }: Span, variable: string | undefined): Style[] {
  const operator = String.raw`[\s)]*(%|\.format(?:_map)?\b)`;
  const applied = [
    new RegExp(`^${operator}`).exec(code.slice(end, end + 200))?.[1],
    variable && new RegExp(String.raw`\b${variable}${operator}`).exec(code)?.[1],
  ];
  return applied.flatMap((found): Style[] => (found ? [found === "%" ? "percent" : "format"] : []));
}
