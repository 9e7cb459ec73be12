import {
  handlesIn,
  isLookedAfter,
  julia,
  nameOf,
  programOf,
  typesWithFinalizerFor,
  unusedReleaseOf,
} from "../../parsers/julia/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";
import { SIDE_CODE_NOTE, severityAt } from "./shared/side-code.ts";

export default defineRule({
  id: "julia/missing-finalizer",
  language: julia,
  severity: "warning",
  fixes: "none",
  docs: {
    summary: `An object gets a resource from C, and no finalizer to release it.`,
    why: `The garbage collector frees the Julia object, but not what C allocated for it, so each call leaks. The rule looks at
functions that build a mutable struct, call a C function whose name has \`create\`, \`new\`, \`init\`, \`alloc\` or \`open\` for
it, and return it. It reports one in two cases:

- Another function gives a new object of this type a finalizer, or gives a sibling type one whose method accepts both.
- The package wraps the matching \`destroy\`, \`free\`, \`release\` or \`clear\` function, and nothing mentions that wrapper.

${SIDE_CODE_NOTE}`,
    exempt: [
      "A finalizer on some path, as under an ownership flag, in a callee, or in every caller.",
      "An object that is stored in a global or in another object, or that wraps a handle which it was given.",
      "A function that is named `unsafe_...`, or like the C function itself, and so leaves the release to its caller.",
      "A type that never gets a finalizer and whose release function is called, as by an explicit `close`.",
    ],
    fix: `None: only you know who owns the resource.`,
    bad: {
      "tone.jl": `tone_destroy(p) = ccall((:tone_destroy, "libsynth"), Cvoid, (Ptr{Cvoid},), p)

mutable struct Tone
    handle::Ptr{Cvoid}
    Tone() = new(ccall((:tone_create, "libsynth"), Ptr{Cvoid}, ()))
end
`,
    },
    good: {
      "tone.jl": `tone_destroy(p) = ccall((:tone_destroy, "libsynth"), Cvoid, (Ptr{Cvoid},), p)

mutable struct Tone
    handle::Ptr{Cvoid}
    function Tone()
        tone = new(ccall((:tone_create, "libsynth"), Ptr{Cvoid}, ()))
        finalizer(t -> tone_destroy(t.handle), tone)
    end
end
`,
    },
  },
  triggers: /\(/,
  checkFile({ model, report }) {
    for (const handle of handlesIn(model)) {
      const { built, type, acquisition, verb } = handle;
      const registration = typesWithFinalizerFor(programOf(model)).get(type);
      const release = registration ? registration.finalizer : unusedReleaseOf(handle)?.name;
      if (!release || isLookedAfter(handle)) continue;
      const named = nameOf(release) ? `that calls ${quote(release.text)}` : "like the one that other constructors add";
      report({
        at: built.callee,
        severity: severityAt(built.node),
        message: `This ${quote(type)} gets a resource from ${quote(verb)} and no finalizer, so the resource leaks.`,
        advice: `Add a finalizer ${named}.`,
        related: [
          { at: acquisition, label: "acquired here" },
          registration
            ? { at: registration.call.callee, label: "a finalizer is added here" }
            : { at: release, label: "never called" },
        ],
      });
    }
  },
});
