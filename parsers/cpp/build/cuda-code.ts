import { oncePer } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { includesOf } from "../preprocessor/includes.ts";
import { isCudaFile } from "./project-files.ts";

const CUDA_WORD = /cuda|CUDA|__device__|__global__|blockIdx|thrust/;

/** A CUDA file, or one whose code or includes name something of CUDA's. */
export const isCudaCode = oncePer((model: CppModel): boolean => {
  if (isCudaFile(model.file)) return true;
  if (!CUDA_WORD.test(model.file.text)) return false;
  return includesOf(model).some(({ header }) => CUDA_WORD.test(header)) || CUDA_WORD.test(model.outline.code());
});
