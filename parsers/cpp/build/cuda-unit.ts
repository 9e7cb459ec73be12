import { type SourceFile, type Span, Unit } from "../../../src/core/index.ts";

/** CUDA in a string or a template. */
export abstract class CudaUnit extends Unit {
  /** Where its code lies in the file. */
  abstract readonly span: Span;
  /** What compiles it, if the file shows that. */
  abstract readonly compiler: "nvrtc" | "torch" | "nvcc" | undefined;

  /** Whether a stretch need not be valid C++ as it stands, so that a syntax error there is no fault. */
  abstract mayBeFragment(span: Span): boolean;
}

export function compilerOfUnit(file: SourceFile): CudaUnit["compiler"] {
  return file instanceof CudaUnit ? file.compiler : undefined;
}
