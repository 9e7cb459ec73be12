import {
  buildRequirements,
  buildValues,
  calleeOf,
  compareVersions,
  cython,
  declarationsIn,
  externalName,
  type Import,
  isBuiltByOldCython,
  moduleFiles,
  pythonFloor,
  type Requirement,
  rootsOf,
  runsWithoutGil,
  topScope,
} from "../../parsers/cython/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";

const SCIPY_MODULE = /^scipy\.(?:linalg\.cython_(?:blas|lapack)|special\.cython_special)\b/;
const FIRST_MARKED = "1.11";

/** Whether the module calls one of SciPy's functions without the GIL, through this cimport. */
function isCalledWithoutGil({ name, path, statement }: Import): boolean {
  return moduleFiles(statement.model).some((file) => {
    const names = name === "*" ? new Set(file.code.match(/\w+(?=\()/g)) : [name];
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

export default defineRule({
  id: "cython/cimport-missing-noexcept",
  language: cython,
  severity: "warning",
  fixes: "none",
  docs: {
    summary:
      "SciPy's BLAS, LAPACK or special functions, in a build that allows a SciPy whose `.pxd` files lack `noexcept`.",
    why: "Before SciPy 1.11 these declarations had no `noexcept`, so Cython 3 takes the GIL after every call to them. Marking your own functions does not help, and since Cython 3.0.10 neither does `legacy_implicit_noexcept` in a header comment. Require `scipy>=1.11` at build time; the module still runs with older releases.",
    exempt:
      "Builds that set `legacy_implicit_noexcept` for all files, require a Cython older than 3 or Python 3.12 and later, or give SciPy no version. Only build requirements count.",
    fix: "None: the change belongs in the build requirements.",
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
  triggers: /cython_(?:blas|lapack|special)/,
  checkFile({ model, report }) {
    const isOld = (requirement: Requirement) =>
      requirement.isBelow(FIRST_MARKED) || compareVersions(requirement.floor ?? FIRST_MARKED, FIRST_MARKED) < 0;
    const old = buildRequirements(model, "scipy").find(isOld);
    if (!old || isBuiltByOldCython(model) || compareVersions(pythonFloor(model) ?? "0", "3.12") >= 0) return;
    if (rootsOf(model).some((root) => buildValues(root, "legacy_implicit_noexcept").includes(true))) return;
    for (const line of topScope(model).statements.filter(({ text }) => /^(?:from|cimport)\s+scipy\b/.test(text))) {
      const used = declarationsIn(line).find(
        (item) => item.kind === "import" && item.isCimport && isCalledWithoutGil(item),
      );
      if (!used) continue;
      report({
        at: line,
        message: `The build requirement ${quote(old.text)} in ${old.script.name} allows a SciPy whose declarations lack \`noexcept\`, so that every call into it takes the GIL.`,
        advice: `Require \`scipy>=${FIRST_MARKED}\` at build time.`,
      });
    }
  },
});
