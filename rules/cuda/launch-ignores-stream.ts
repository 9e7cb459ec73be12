import {
  bodyOf,
  type CppModel,
  type CppNode,
  callOf,
  isCapturedAt,
  isPlainlyProse,
  looksLikeMacro,
  macrosNamed,
  type Stream,
  streamsAt,
  wordsBehind,
} from "../../parsers/cpp/index.ts";
import { insertAfter, quote, type Report } from "../../src/core/index.ts";
import { defineBodyRule } from "../cpp/shared/body-rule.ts";
import { LAUNCH, mayLaunch } from "./shared/launches.ts";

const launcher = (configuration: string) => ({
  "bump.cu": `__global__ void bump(int* p) { ++*p; }

void reset_and_bump(int* p, cudaStream_t stream)
{
  cudaMemsetAsync(p, 0, sizeof(int), stream);
  bump<<<${configuration}>>>(p);
}
`,
});

export default defineBodyRule({
  id: "cuda/launch-ignores-stream",
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A kernel launch that leaves out the stream that is in scope.",
    why:
      "A launch without a fourth argument goes to the default stream. With a non-blocking stream, or with a default " +
      "stream for each thread, it is then not ordered with the copies and kernels around it, and reads data that is " +
      "not there yet. Tests that run on the default stream never show it. Pass the stream.",
    exempt:
      "A launch that names any stream, `0` included; a macro call or a pack among the launch's arguments; a local " +
      "stream that is the default one, is not created yet, or has other work that synchronization keeps apart from the launch. Streams in members and arrays " +
      "are not considered.",
    fix: "Passes the stream, if just one is in scope. It is unsafe, because later code may count on the default stream's order.",
    bad: launcher("1, 1"),
    good: launcher("1, 1, 0, stream"),
  },
  appliesTo: mayLaunch,
  triggers: LAUNCH,
  worthParsing: (model, { index }) =>
    !isPlainlyProse(model, index) && !hasFourArguments(model.file.text.slice(index + 3, index + 400)),
  check: {
    launch_configuration(configuration, model) {
      const given = configuration.children;
      if (given.length < 2 || given.length > 3 || given.some((argument) => mayBeSeveral(model, argument))) return;
      const streams = streamsAt(model, configuration);
      if (streams.length === 0) return;
      const names = streams.map(({ variable }) => quote(variable.name)).join(" or ");
      return {
        at: configuration,
        anchor: configuration.parent?.start,
        message: `This kernel runs on the default stream, so it can race with the work on ${names}.`,
        advice: "Pass the stream as the launch's fourth argument, or `0` if the default stream is meant.",
        ...repair(configuration, streams),
      };
    },
  },
});

function hasFourArguments(text: string): boolean {
  const configuration = /^(?:[^<"'#;]|<[\w: ]+>)*?(?=>>>)/.exec(text)?.[0] ?? "";
  let flat = /\/[/*]/.test(configuration) ? "" : configuration;
  for (let depth = 0; depth < 4; depth++) flat = flat.replace(/[({[][^(){}[\]]*[)}\]]/g, "");
  return !/[({[]/.test(flat) && flat.split(",").length > 3;
}

function mayBeSeveral(model: CppModel, argument: CppNode): boolean {
  if (argument.is("parameter_pack_expansion") || argument.text === "__VA_ARGS__") return true;
  const called = argument.findAll("call_expression").flatMap((call) => callOf(call)?.name || []);
  if (called.some((name) => looksLikeMacro(name) || macrosNamed(model, name).length > 0)) return true;
  const macros = argument.is("identifier")
    ? [...wordsBehind(model, argument.text)].flatMap((word) => macrosNamed(model, word))
    : [];
  return macros.some((macro) =>
    bodyOf(macro)
      .replace(/\(.*\)/s, "")
      .includes(","),
  );
}

function repair(configuration: CppNode, [stream, another]: readonly Stream[]): Pick<Report, "fix" | "noFixBecause"> {
  const last = configuration.children.at(-1);
  if (!stream || !last || another) return { noFixBecause: "more than one stream is in scope" };
  if (!isCapturedAt(stream.variable, configuration)) return { noFixBecause: "the lambda does not capture the stream" };
  return {
    fix: {
      title: `Launch on ${quote(stream.variable.name)}`,
      edits: [insertAfter(last, `${configuration.children.length === 2 ? ", 0" : ""}, ${stream.handle}`)],
      unsafeBecause: "later code may count on the order of the default stream",
    },
  };
}
