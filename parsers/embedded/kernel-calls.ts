import type { Span } from "../../src/core/index.ts";
import type { CudaUnit } from "../cpp/index.ts";

/** A call that compiles CUDA from strings. Its span runs from the callee's name to the opening parenthesis. */
export interface KernelCall extends Span {
  readonly callee: string;
  /** By the name of their parameter. */
  readonly arguments: ReadonlyMap<string, Span>;
  readonly compiler: CudaUnit["compiler"];
}

/** The leading parameters of each function. */
const PARAMETERS: Readonly<Record<string, readonly string[]>> = {
  RawKernel: ["code", "name", "options", "backend"],
  RawModule: ["code"],
  ElementwiseKernel: ["in_params", "out_params", "operation"],
  ReductionKernel: ["in_params", "out_params", "map_expr", "reduce_expr", "post_map_expr"],
  SourceModule: ["source"],
  load_inline: ["name", "cpp_sources", "cuda_sources"],
};

export const KERNEL_CALLEE = /RawKernel|RawModule|ElementwiseKernel|ReductionKernel|SourceModule|load_inline/;
const CALL = new RegExp(String.raw`\b(${KERNEL_CALLEE.source})\s*\(`, "g");
const PUNCTUATION = /[()[\]{},]/g;

/** `code` is `text` without its comments and strings. */
export function kernelCallsIn(code: string, text: string): KernelCall[] {
  return Array.from(code.matchAll(CALL), ({ 0: head, 1: callee = "", index }) => {
    const named = new Map<string, Span>();
    argumentSpans(code, index + head.length).forEach(({ start, end }, position) => {
      const keyword = /^\s*(\w+)\s*=(?!=)/.exec(code.slice(start, end));
      named.set(keyword?.[1] ?? PARAMETERS[callee]?.[position] ?? "", {
        start: start + (keyword?.[0].length ?? 0),
        end,
      });
    });
    const written = (name: string) => text.slice(named.get(name)?.start ?? 0, named.get(name)?.end ?? 0).trim();
    return { start: index, end: index + head.length, callee, arguments: named, compiler: compilerOf(callee, written) };
  });
}

function compilerOf(callee: string, written: (name: string) => string): KernelCall["compiler"] {
  if (callee === "load_inline") return "torch";
  if (callee === "SourceModule" || /^["']nvcc["']$/.test(written("backend"))) return "nvcc";
  // Jitify and include paths can give NVRTC the host's headers.
  const isPlain = /^(?:["']nvrtc["'])?$/.test(written("backend")) && /^(?:False)?$/.test(written("jitify"));
  return isPlain && !/-I|include/.test(written("options")) ? "nvrtc" : undefined;
}

function argumentSpans(code: string, from: number): Span[] {
  const spans: Span[] = [];
  let [start, depth] = [from, 0];
  PUNCTUATION.lastIndex = from;
  for (let match = PUNCTUATION.exec(code); match && depth >= 0; match = PUNCTUATION.exec(code)) {
    if (match[0] !== ",") depth += "([{".includes(match[0]) ? 1 : -1;
    if (depth > 0 || (depth === 0 && match[0] !== ",")) continue;
    spans.push({ start, end: match.index });
    start = match.index + 1;
  }
  return spans;
}
