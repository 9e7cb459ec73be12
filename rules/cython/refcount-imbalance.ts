import {
  cApiCallsIn,
  calledBy,
  cython,
  makerOfOverReleased,
  stolenWithoutReference,
  surplusReferencesFrom,
  takesBorrowedAsOwned,
} from "../../parsers/cython/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";

export default defineRule({
  id: "cython/refcount-imbalance",
  language: cython,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A reference that is counted once too often, or once too seldom.",
    why: "Cython counts the references of its own objects, and none that is held as `PyObject*`. A new reference that is cast to an object, or incremented again, leaks unless it is also decremented. `Py_DECREF` of an object that Cython will release anyway frees it while it is in use. So does calling a function that only lends a reference, if it is declared to return `object`, and so does giving an object to `PyTuple_SET_ITEM` or its kin, which take the reference over, with no `Py_INCREF`.\n\nOther C functions that return a pointer to an object are taken to give a new reference if they are named as CPython's are, with `_New` or `_From`.",
    exempt: [
      "A new reference that is returned or stored as a pointer, or given to a call that steals it, and paths with an exception.",
      "`Py_DECREF` of a parameter, an attribute or a cast pointer, or in a function that also increments the object.",
      "A borrowed reference that the function increments.",
      "A stolen reference in a function that increments anything that may be the same object, or that C code may have counted.",
    ],
    fix: "None. For a new reference, it is usually simplest to declare the function as returning `object`.",
    bad: {
      "show.pyx":
        'from cpython.ref cimport PyObject\n\ncdef extern from "Python.h":\n    PyObject* PyObject_Repr(object) except NULL\n\ndef show(thing):\n    return <object>PyObject_Repr(thing)\n',
    },
    good: {
      "show.pyx":
        'cdef extern from "Python.h":\n    object PyObject_Repr(object)\n\ndef show(thing):\n    return PyObject_Repr(thing)\n',
    },
  },
  triggers: /Py_?[A-Z]|_New|_From/,
  checkFile({ model, report }) {
    for (const call of cApiCallsIn(model)) {
      const name = quote(calledBy(call).name);
      for (const surplus of surplusReferencesFrom(call)) {
        report({
          at: surplus,
          message: `${name} already gives a new reference, so this takes one too many, and the object leaks.`,
          advice: surplus.is("cast")
            ? "Decrement the pointer after the cast, or declare the function as returning `object`."
            : "Remove this increment.",
          related: [{ at: call, label: "the new reference comes from here" }],
        });
      }
      const maker = makerOfOverReleased(call);
      if (maker) {
        report({
          at: call,
          message: "Cython releases this object again when the variable dies, so it is freed while it is still in use.",
          advice: "Remove this call. To let go of the object early, set the variable to `None`.",
          related: [{ at: maker, label: "the only reference comes from here" }],
        });
      }
      const stolen = stolenWithoutReference(call);
      if (stolen) {
        report({
          at: call,
          message: `${name} takes over a reference to ${quote(stolen.text)} that Cython releases too, so the object is freed while the container holds it.`,
          advice: "Call `Py_INCREF` on the object first.",
        });
      }
      if (takesBorrowedAsOwned(call)) {
        report({
          at: call,
          message: `${name} only lends a reference, but it is declared to return an object, so Cython releases one that it never had.`,
          advice: "Declare its result as `PyObject*`, and cast that to `object`.",
          related: [calledBy(call).signature?.name ?? []].flat().map((at) => ({ at, label: "declared here" })),
        });
      }
    }
  },
});
