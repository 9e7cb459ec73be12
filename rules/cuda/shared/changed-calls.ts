import type { ChangedCall, CppModel } from "../../../parsers/cpp/index.ts";
import { insertBefore, quote, replace, type Span } from "../../../src/core/index.ts";
import type { Outcome } from "./codemod.ts";

/** What to say about a call in its form from before CUDA 13, and how to bring it to the new one. */
export function updateCall(
  model: CppModel,
  name: string,
  call: ChangedCall,
  items: readonly Span[],
): Outcome & { message: string; advice: string } {
  const argument = items.at(call.position) as Span;
  const message = (change: string) => `In CUDA 13 ${quote(name)} ${change}, so this does not compile there.`;
  if (call.change === "location") {
    return {
      message: message("takes a location in place of a device's number"),
      advice: `Pass a \`${locationType(name)}\`${call.hasFlags ? ", and then 0 for the flags" : ""}.`,
      ...passLocation(model, name, call, argument),
    };
  }
  if (call.change === "dropped") {
    return {
      message: message("has no `failIdx`"),
      advice: "Drop that argument, and the code that reads it.",
      noFixBecause: "the index of the failed copy is no longer to be had",
    };
  }
  return {
    message: message("takes one more argument"),
    advice: `Pass a null pointer as argument ${call.position + 1}.`,
    fix: {
      title: "Pass a null pointer",
      edits: [insertBefore(model.file.at(argument.start), "NULL, ")],
      unsafeBecause: "the call then no longer compiles with CUDA 12",
    },
  };
}

function locationType(name: string): string {
  return name.startsWith("cuda") ? "cudaMemLocation" : "CUmemLocation";
}

function passLocation(model: CppModel, name: string, { hasFlags }: ChangedCall, argument: Span): Outcome {
  const { file } = model;
  const isRuntime = name.startsWith("cuda");
  const [cpu, host, gpu] = isRuntime
    ? ["cudaCpuDeviceId", "cudaMemLocationTypeHost", "cudaMemLocationTypeDevice"]
    : ["CU_DEVICE_CPU", "CU_MEM_LOCATION_TYPE_HOST", "CU_MEM_LOCATION_TYPE_DEVICE"];
  const device = file.slice(argument);
  let fields = `${gpu}, ${device}`;
  if (device === cpu) fields = `${host}, 0`;
  else if (!/^\d+$/.test(device) && file.text.includes(cpu)) {
    if (!/^[\w.>[\]-]+$/.test(device))
      return { noFixBecause: `the argument may be ${quote(cpu)}, which is another kind of location` };
    fields = `${device} == ${cpu} ? ${host} : ${gpu}, ${device}`;
  }
  return {
    fix: {
      title: "Pass a location",
      edits: [
        replace(file.at(argument.start, argument.end), `${locationType(name)}{${fields}}${hasFlags ? ", 0" : ""}`),
      ],
      unsafeBecause: `the call then needs CUDA ${isRuntime ? "12.2" : "13"}, and ${quote(cpu)} is another kind of location`,
    },
  };
}
