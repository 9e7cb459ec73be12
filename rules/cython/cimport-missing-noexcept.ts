import {
  buildRequirements,
  buildValues,
  type CythonModel,
  calleeOf,
  compareVersions,
  cython,
  declarationsIn,
  externalName,
  filesMentioning,
  type Import,
  isBuiltByOldCython,
  moduleFiles,
  pythonFloor,
  type Requirement,
  rootsOf,
  runsWithoutGil,
  type Statement,
  topScope,
  wholeProject,
} from "../../parsers/cython/index.ts";
import { compareText, defineRule, oncePer, quote, type Report } from "../../src/core/index.ts";

const SCIPY_MODULE = /^scipy\.(?:linalg\.cython_(?:blas|lapack)|special\.cython_special)\b/;
const MODULE_NAMES = ["cython_blas", "cython_lapack", "cython_special"];
const FIRST_MARKED = "1.11";

/** Whether the module calls one of SciPy's functions without the GIL, through this cimport. */
function isCalledWithoutGil({ name, path, statement }: Import): boolean {
  return moduleFiles(statement.model).some((file) => {
    const names = name === "*" ? new Set(file.code.match(/\w+/g)) : [name];
    return [...names]
      .flatMap((word) => file.identifiers(word))
      .some((use) => {
        const call = use.closest("call");
        const callee = call && calleeOf(call);
        const target = callee?.contains(use) ? (externalName(callee) ?? "") : "";
        return target.startsWith(path) && SCIPY_MODULE.test(target) && runsWithoutGil(use);
      });
  });
}

/** The requirements that let a file be built against a SciPy without `noexcept`. */
function oldRequirementsOf(model: CythonModel): Requirement[] {
  if (isBuiltByOldCython(model) || compareVersions(pythonFloor(model) ?? "0", "3.12") >= 0) return [];
  if (rootsOf(model).some((root) => buildValues(root, "legacy_implicit_noexcept").includes(true))) return [];
  return buildRequirements(model, "scipy").filter(
    (requirement) => requirement.isBelow(FIRST_MARKED) || (requirement.floor && requirement.allowsBelow(FIRST_MARKED)),
  );
}

const payingCimportIn = oncePer((model: CythonModel): Statement | undefined => {
  const pays = (line: Statement) =>
    declarationsIn(line).some(
      (item) => item.kind === "import" && item.isCimport && item.path.startsWith("scipy") && isCalledWithoutGil(item),
    );
  return topScope(model).statements.find((line) => /^(?:from|cimport)$/.test(line.keyword) && pays(line));
});

/** The first file of the project that suffers from a requirement. */
const firstFileHurtBy = (requirement: Requirement, { project }: CythonModel) =>
  MODULE_NAMES.flatMap((name) => filesMentioning(wholeProject(project), name))
    .sort((a, b) => compareText(a.file.path, b.file.path))
    .find((file) => oldRequirementsOf(file)[0] === requirement && payingCimportIn(file));

function fixFor(requirements: readonly Requirement[]): Pick<Report, "fix" | "noFixBecause"> {
  const edits = requirements.flatMap(
    (requirement) => requirement.raiseFloor(FIRST_MARKED) ?? requirement.replaceLimits(FIRST_MARKED) ?? [],
  );
  if (edits.length < requirements.length) return { noFixBecause: "the requirement is computed" };
  const unsafeBecause = `SciPy ${FIRST_MARKED} needs Python 3.9 and NumPy 1.21.6, which the build must then have`;
  return { fix: { title: `Require \`scipy>=${FIRST_MARKED}\``, edits, unsafeBecause } };
}

export default defineRule({
  id: "cython/cimport-missing-noexcept",
  language: cython,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary:
      "SciPy's BLAS, LAPACK or special functions, in a build that allows a SciPy whose `.pxd` files lack `noexcept`.",
    why: "Before SciPy 1.11 these declarations had no `noexcept`, so Cython 3 takes the GIL after every call to them. Marking your own functions does not help, and since Cython 3.0.10 neither does `legacy_implicit_noexcept` in a header comment. Require `scipy>=1.11` at build time; the module still runs with older releases. The requirement is the one cause, so it is reported once, at the first such `cimport` in the project.",
    exempt: [
      "Builds that set `legacy_implicit_noexcept` for all files, require a Cython older than 3 or Python 3.12 and later, or give SciPy no version.",
      "Only build requirements count.",
    ],
    fix: "Unsafe: raises the requirement to `scipy>=1.11`, which needs Python 3.9.",
    bad: {
      "norm.pyx":
        "from scipy.linalg.cython_blas cimport dnrm2\n\ncdef double norm(int n, double* x, int step) noexcept nogil:\n    return dnrm2(&n, x, &step)\n",
      "pyproject.toml": '[build-system]\nrequires = ["cython>=3", "scipy>=1.6"]\n',
    },
    good: {
      "norm.pyx":
        "from scipy.linalg.cython_blas cimport dnrm2\n\ncdef double norm(int n, double* x, int step) noexcept nogil:\n    return dnrm2(&n, x, &step)\n",
      "pyproject.toml": '[build-system]\nrequires = ["cython>=3", "scipy>=1.11"]\n',
    },
  },
  triggers: new RegExp(MODULE_NAMES.join("|")),
  checkFile({ model, report }) {
    const requirements = oldRequirementsOf(model);
    const [old] = requirements;
    const line = old && payingCimportIn(model);
    if (!line || firstFileHurtBy(old, model)?.file.path !== model.file.path) return;
    const place = old.locate();
    report({
      at: line,
      message: `The build requirement ${quote(old.text)} in ${old.fileName} allows a SciPy whose declarations lack \`noexcept\`, so that every call into it takes the GIL.`,
      advice: `Require \`scipy>=${FIRST_MARKED}\` at build time.`,
      related: place && [{ at: place, label: "required here" }],
      ...fixFor(requirements),
    });
  },
});
