import {
  COPY_HINT,
  type CppModel,
  type CppNode,
  callOf,
  callTaking,
  cpp,
  earlyUseOf,
  executionSpaceOf,
  fullExpressionOf,
  functionsWhere,
  isCudaCode,
  isSideCodeAt,
  isTestCode,
  isTolerable,
  mayCopyToHost,
  possibleHostCopiesOf,
  runsOnDevice,
  statementRunning,
  streamPositionOf,
} from "../../parsers/cpp/index.ts";
import type { Report } from "../../src/core/index.ts";
import { defineRule, insertAfter, quote, surround } from "../../src/core/index.ts";

const fetcher = (wait: string) => ({
  "fetch.cu": `int first(const int* on_device, cudaStream_t stream)
{
  int value = 0;
  cudaMemcpyAsync(&value, on_device, sizeof(int), cudaMemcpyDeviceToHost, stream);
${wait}  return value;
}
`,
});

export default defineRule({
  id: "cuda/async-copy-unsynced",
  language: cpp,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "Host memory that is used before the asynchronous copy into it has finished.",
    why:
      "`cudaMemcpyAsync` may return before it has copied anything. Into pinned memory it always does; into other memory " +
      "it mostly blocks today, but the runtime no longer promises that. Until the host has waited for the stream, the " +
      "destination may hold its old values. The project's own wrappers and RAFT's `copy` and `update_host` count too.",
    exempt: [
      "A path with a wait: a call named with `sync` or `wait`, a blocking `cudaMemcpy`, `cudaFree`, a Thrust algorithm, a function of the project's that holds one of these, or an unknown function that is given the stream or the handle. A wait may depend on the copy's own condition, on its status, or on a flag that is set beside it.",
      "`size()` and the like, a `memcpy` or `memset` to an offset in the destination, work that is queued behind the copy, and a destination that the function does not use again or, being named `..._async`, returns.",
      "Test code is not looked at.",
    ],
    info: [
      "A destination that is not seen to be pinned or managed. It is still a warning in a project that is built on RMM or RAFT, unless a comment in the file says that the memory is pageable.",
      "Values that are only printed.",
      "In samples, benchmarks, and code that is bundled or never used.",
    ],
    fix:
      "Adds `cudaStreamSynchronize` after a `cudaMemcpyAsync` statement. It is unsafe, because a stream that is being " +
      "captured cannot be waited for. There is none for a wrapper, which may have its own way to wait.",
    bad: fetcher(""),
    good: fetcher("  cudaStreamSynchronize(stream);\n"),
  },
  // The project's wrappers may have any name, but are given the stream.
  triggers: COPY_HINT,
  worthReading: isLookedAt,
  worthParsing: functionsWhere(mayCopyToHost),
  visit: {
    call_expression(node, { model, report }) {
      for (const copy of isLookedAt(model) ? possibleHostCopiesOf(node) : []) {
        const use = earlyUseOf(copy);
        if (!use || runsOnDevice(executionSpaceOf(model, node))) continue;
        report({
          at: use,
          anchor: fullExpressionOf(use).start,
          severity: isTolerable(copy, use) || isSideCodeAt(use) ? "info" : undefined,
          message: `${quote(use.text)} is used before the copy into it is known to have finished, so it may hold old values.`,
          advice: "Synchronize the stream between the copy and this use.",
          related: [{ at: callOf(node)?.callee ?? node, label: "the copy starts here" }],
          ...waitAfter(node),
        });
      }
    },
  },
});

function isLookedAt(model: CppModel): boolean {
  return !isTestCode(model) && isCudaCode(model);
}

function waitAfter(copy: CppNode): Pick<Report, "fix" | "noFixBecause"> {
  const call = callOf(copy);
  const position = call && streamPositionOf(call);
  if (!call || position === undefined) return { noFixBecause: "the copy is made by a wrapper" };
  const [statement, stream] = [statementRunning(copy), call.arguments[position]];
  const { file } = copy;
  if (!statement?.is("expression_statement", "declaration") || copy.model.outline.macroAt(copy.start))
    return { noFixBecause: "the copy is no statement of its own" };
  // The project's own macro for checking errors checks the wait too.
  const check = callOf(callTaking(copy) ?? copy);
  const wait = `cudaStreamSynchronize(${stream ? file.slice(stream) : "0"})`;
  const isChecked =
    check?.arguments.length === 1 && check.arguments[0] === copy && statement.is("expression_statement");
  const code = `${isChecked ? `${file.slice(check.callee)}(${wait})` : wait};`;
  const standsAlone = statement.parent?.is("compound_statement", "case_statement");
  const edits = standsAlone
    ? [insertAfter(statement, `\n${file.indentAt(statement.start)}${code}`)]
    : surround(statement, "{ ", ` ${code} }`);
  return {
    fix: {
      title: "Wait for the stream after the copy",
      edits,
      unsafeBecause: "a stream that is being captured cannot be waited for",
    },
  };
}
