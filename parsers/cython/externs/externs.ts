import { basename, dirname, join, sep } from "node:path";
import { blankOut, groupBy, inNearest, oncePer, type Project, projectFact, Unit } from "../../../src/core/index.ts";
import { type CppModel, cpp } from "../../cpp/index.ts";
import { stringValue } from "../expressions.ts";
import type { Signature } from "../functions/signature.ts";
import type { Statement } from "../outline/statement.ts";

/** Where the C or C++ code behind an extern declaration is. */

export const C_SOURCES = /\.(?:[ch](?:pp|xx)?|cc|hh|cuh?|inl|[it]pp)(?:\.in|\.src)?$/;

export function externBlockOf({ statement }: Signature): Statement | undefined {
  return statement.ancestors.find(({ role }) => role === "extern");
}

/** As written between the quotes; empty for `cdef extern from *`. */
export function headerNameOf(block: Statement | undefined): string {
  return stringValue(block?.node?.field("header")) ?? "";
}

/** The name by which C knows an extern function, without any namespace. */
export function cNameOf(signature: Signature): string {
  return stringValue(signature.name?.parent?.field("c_name"))?.match(/\w+/g)?.at(-1) ?? signature.name?.text ?? "";
}

/** The model of a C or C++ file that a person wrote. */
export function cModelAt(project: Project, path: string): CppModel | undefined {
  const model = project.model(cpp, path);
  return model && !cpp.isGenerated?.(model.file) ? model : undefined;
}

/** The C code in the string that an extern block starts with. */
export const verbatimCodeOf = oncePer((block: Statement): CppModel | undefined => {
  const [first] = block.descendants;
  const code = /^\w{0,2}["']/.test(first?.text ?? "") ? first?.node?.findAll("string_content")[0] : undefined;
  if (!code) return undefined;
  const { file, project } = block.model;
  const before = { start: 0, end: code.start };
  const text = blankOut(file.text, { start: 0, end: code.end }, [before]);
  // Python's `\\` at the end of a line is C's line splice.
  return cpp.open(new Unit(file, cpp, text.replaceAll("\\\\\n", " \\\n")), project);
});

/** The project's files that an extern block's header may be: the one beside it, or else the nearest whose path ends that way. */
export const headersBehind = oncePer((block: Statement): CppModel[] => {
  const { project, file } = block.model;
  const header = headerNameOf(block).replace(/^<|>$/g, "");
  if (!header) return [];
  const beside = join(dirname(file.path), header);
  const ending = sep + join(header).replace(/^(?:\.\.[\\/])+/, "");
  const paths = project.hasFile(beside)
    ? [beside]
    : inNearest(
        project.foldersUpFrom(dirname(file.path)),
        (filesByName(project).get(basename(header)) ?? []).filter((path) => path.endsWith(ending)),
      );
  return paths.flatMap((path) => cModelAt(project, path) ?? []);
});

export const cSourcesOf = projectFact((project: Project) => project.files(C_SOURCES));

const filesByName = projectFact((project: Project) => groupBy(cSourcesOf(project), (path) => basename(path)));
