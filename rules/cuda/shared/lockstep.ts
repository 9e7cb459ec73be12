import { type CppModel, isAlwaysOutside, reachesHeader } from "../../../parsers/cpp/index.ts";
import { relativePath } from "../../../src/core/index.ts";

const HIP_PATH = /(?:^|[-/._]|cu(?:da)?2)(?:hip|rocm)[/_.]/i;

/** A file for AMD's GPUs alone, whose lanes run in lockstep and whose shuffles take no mask. */
export function isWrittenForHip(model: CppModel): boolean {
  if (HIP_PATH.test(relativePath(model.project.root, model.file.path))) return true;
  return reachesHeader(model, /^hip\/hip_runtime\.h$/, (includer, { start }) => isAlwaysOutside(includer, start));
}

const NAMED_FOR_OLD_GPU = /[-_](?:fermi|kepler|sm_?[2-6]\d)\.\w+$/i;

/** Whether the lanes of a warp keep in step: on AMD's GPUs, and on NVIDIA's before Volta. */
export function runsInLockstep(model: CppModel): boolean {
  return isWrittenForHip(model) || NAMED_FOR_OLD_GPU.test(model.file.path);
}
