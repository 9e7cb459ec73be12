import {
  type CppModel,
  type CppNode,
  callOf,
  looksLikeMacro,
  macrosNamed,
  namesCalledIn,
  namesWith,
  reaches,
  skipSpaceBack,
} from "../../parsers/cpp/index.ts";
import { quote } from "../../src/core/index.ts";
import { defineBodyRule } from "../cpp/shared/body-rule.ts";
import { LAUNCH, mayLaunch } from "./shared/launches.ts";

const launcher = (check: string) => ({
  "run.cu": `__global__ void touch(int* p) { p[threadIdx.x] = 1; }

cudaError_t run(int* p, int threads)
{
  touch<<<1, threads>>>(p);
  return ${check}();
}
`,
});

export default defineBodyRule({
  id: "cuda/unchecked-launch",
  severity: "error",
  optIn: true,
  fixes: "none",
  docs: {
    summary: "A kernel launch whose error is never asked for.",
    why:
      "A launch that fails, say with too many threads or too much shared memory, returns nothing: the kernel does not " +
      "run and its output keeps the old values. `cudaDeviceSynchronize` does not report that error. Call " +
      "`cudaGetLastError` or `cudaPeekAtLastError` after the launch. The rule is opt-in, because a caller may check.",
    exempt:
      "A launch that is followed in its function by either call, by a macro or function of the project's that comes " +
      "to one, or by an unknown macro that is named like a check. A launch in a macro is judged by that macro's uses " +
      "in the same file.",
    fix: "None: projects differ in how they handle an error.",
    bad: launcher("cudaDeviceSynchronize"),
    good: launcher("cudaGetLastError"),
  },
  appliesTo: mayLaunch,
  triggers: LAUNCH,
  check: {
    launch_expression(launch, model) {
      if (isChecked(model, launch) || isLeftToUsers(model, launch)) return;
      return {
        at: launch.field("function") ?? launch,
        message: `If the launch of ${quote(launch.field("function")?.text ?? "")} fails, nothing reports it and the kernel's output is stale.`,
        advice: "Check `cudaGetLastError()` after the launch.",
      };
    },
  },
});

const ERROR_QUERY = /^(?:cuda|hip)(?:GetLastError|PeekAtLastError)$/;
const NAMED_LIKE_CHECK = /check|chk|err|try|verify|assert|safe|status|(?:cuda|cu|gpu)_?call/i;
/** Such as `checkCudaErrors`, `cudaCheckError` and `gpuErrchk`, which pass from one project to the next. */
const MIXED_CASE_MACRO = /^(?:(?:check|getLast)cuda|(?:cuda|gpu|cutil)\w*(?:check|chk|safe))/i;

function isCheck(model: CppModel, word: string): boolean {
  if (reaches(model, word, ERROR_QUERY)) return true;
  const isMacroName = looksLikeMacro(word) || MIXED_CASE_MACRO.test(word);
  return isMacroName && NAMED_LIKE_CHECK.test(word) && macrosNamed(model, word).length === 0;
}

function isChecked(model: CppModel, launch: CppNode): boolean {
  const wrappers = launch.ancestors().flatMap((node) => callOf(node)?.name || []);
  if (wrappers.some((name) => isCheck(model, name))) return true;
  // The code is read, and not the tree, which shows one `#if` branch and may hide a macro that stands alone.
  const later = model.outline.code().slice(launch.end, launch.root.end);
  const called = new Set(namesCalledIn(later));
  return [...later.matchAll(/[A-Za-z_]\w*/g)].some(
    ({ 0: word, index }) =>
      (called.has(word) || (looksLikeMacro(word) && standsAlone(later, index, word))) && isCheck(model, word),
  );
}

function standsAlone(code: string, offset: number, word: string): boolean {
  const isOperand = /[-+*/=<>,(]/.test(code.charAt(skipSpaceBack(code, offset) - 1));
  return !isOperand && /^\s*[;}\n]/.test(code.slice(offset + word.length));
}

/** A macro's launch may be checked where the macro is used. */
function isLeftToUsers(model: CppModel, launch: CppNode): boolean {
  const macro = launch.closest("function_definition") ? undefined : model.outline.macroAt(launch.start);
  if (!macro) return false;
  return namesWith(model, macro.name).every(({ start }) => {
    const use = model.nodeAt(start);
    return !use?.closest("function_definition") || isChecked(model, use);
  });
}
