import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { runTool, tryTool } from "../support/compilers.js";

const NVCC_FLAGS = ["-std=c++17", "-arch=sm_80", "--extended-lambda", "-ptx", "-x", "cu"];

/** The device pass, which is the one that rejects host functions. `output` has the diagnostics. */
export function tryNvcc(folder, file, ...flags) {
  return tryTool(folder, "nvcc", [...NVCC_FLAGS, ...flags, "-Xcudafe", "--error_limit=1000", "-o", "-", file]);
}

/** Compiles with no error, and no warning about a call of the host or something deprecated. Returns the PTX. */
export function nvcc(folder, file, ...flags) {
  const { status, stdout, stderr } = tryNvcc(folder, file, ...flags);
  assert.equal(status, 0, `${file}\n${stderr}`);
  assert.doesNotMatch(stderr, /__host__ function|deprecated/, file);
  return stdout;
}

// NVRTC is only a library. It lies in the environment that the Python on PATH belongs to.
const NVRTC_DRIVER = `
import ctypes, glob, json, sys
target = glob.glob(sys.prefix + "/targets/*-linux")[0]
ctypes.CDLL(glob.glob(target + "/lib/libnvrtc-builtins.so.*")[0], ctypes.RTLD_GLOBAL)
nvrtc = ctypes.CDLL(target + "/lib/libnvrtc.so")
options = [b"-std=c++17", b"-I.", f"-I{target}/include".encode(), f"-I{target}/include/cccl".encode()]
results = []
for source in json.load(sys.stdin):
    program, size = ctypes.c_void_p(), ctypes.c_size_t()
    nvrtc.nvrtcCreateProgram(ctypes.byref(program), source.encode(), b"main.cu", 0, None, None)
    status = nvrtc.nvrtcCompileProgram(program, len(options), (ctypes.c_char_p * len(options))(*options))
    nvrtc.nvrtcGetProgramLogSize(program, ctypes.byref(size))
    log = ctypes.create_string_buffer(size.value)
    nvrtc.nvrtcGetProgramLog(program, log)
    results.append(log.value.decode() if status else None)
json.dump(results, sys.stdout)
`;

/** For each source, NVRTC's errors, or null if it compiles. */
export function nvrtcErrors(folder, sources) {
  return JSON.parse(runTool(folder, "python", ["-c", NVRTC_DRIVER], { input: JSON.stringify(sources) }).stdout);
}

/** A conda environment with that major version of CUDA: `CUDA12_HOME` or `CUDA13_HOME`, or else for 13 the one on PATH. */
export function toolkit(major) {
  const onPath = () => runTool(".", "python", ["-c", "import sys; print(sys.prefix, end='')"]).stdout;
  const home = process.env[`CUDA${major}_HOME`] ?? (major === 13 ? onPath() : undefined);
  assert.ok(home, `CUDA${major}_HOME is not set; see docs/development.md`);
  const [target] = fs.readdirSync(path.join(home, "targets"));
  const root = path.join(home, "targets", target, "include");
  return { nvcc: path.join(home, "bin/nvcc"), includes: [root, path.join(root, "cccl")].filter(fs.existsSync) };
}
