import { once } from "../../../src/core/index.ts";

/** What NumPy 1 had and NumPy 2 lacks. */

export interface Removal {
  /** The nearest replacement, if there is one. */
  readonly instead: string | undefined;
  /** An "alias" is the same thing under a name that both NumPy 1 and 2 have. */
  readonly kind: "alias" | "builtin" | "type" | "other";
}

/** The same object, or a function that only passed its arguments on. */
const ALIASES = `NaN:nan NAN:nan Inf:inf Infinity:inf infty:inf PINF:inf float_:float64 complex_:complex128
  cfloat:complex128 singlecomplex:complex64 longfloat:longdouble longcomplex:clongdouble clongfloat:clongdouble
  string_:bytes_ unicode_:str_ bool8:bool_ int0:intp uint0:uintp object0:object_ str0:str_ bytes0:bytes_ void0:void
  product:prod cumproduct:cumprod alltrue:all sometrue:any round_:round row_stack:vstack mat:asmatrix
  typeDict:sctypeDict chararray:char.chararray compare_chararrays:char.compare_chararrays
  format_parser:rec.format_parser`;

const BUILTINS = "int:int float:float complex:complex object:object str:str unicode:str";

const OTHERS = `NINF:-inf PZERO:0.0 NZERO:-0.0 in1d:isin trapz:trapezoid msort:sort asfarray:asarray cast:asarray
  find_common_type:result_type issubsctype:issubdtype issubclass_:issubclass obj2sctype:dtype sctype2char:dtype
  recfromcsv:genfromtxt recfromtxt:genfromtxt seterrobj:errstate geterrobj:geterr alen:len asscalar:item
  set_string_function:set_printoptions math:math byte_bounds:lib.array_utils.byte_bounds MachAr:finfo
  DataSource:lib.npyio.DataSource AxisError:exceptions.AxisError ComplexWarning:exceptions.ComplexWarning
  RankWarning:exceptions.RankWarning TooHardError:exceptions.TooHardError
  VisibleDeprecationWarning:exceptions.VisibleDeprecationWarning
  ModuleDeprecationWarning:exceptions.ModuleDeprecationWarning issctype sctypes maximum_sctype deprecate
  deprecate_with_doc safe_eval fastCopyAndTranspose get_array_wrap set_numeric_ops add_newdoc add_newdoc_ufunc
  add_docstring lookfor who source disp nbytes tracemalloc_domain compat dual MAXDIMS BUFSIZE CLIP WRAP RAISE
  ALLOW_THREADS MAY_SHARE_BOUNDS MAY_SHARE_EXACT FLOATING_POINT_SUPPORT UFUNC_BUFSIZE_DEFAULT UFUNC_PYVALS_NAME
  ERR_CALL ERR_DEFAULT ERR_IGNORE ERR_LOG ERR_PRINT ERR_RAISE ERR_WARN FPE_DIVIDEBYZERO FPE_INVALID FPE_OVERFLOW
  FPE_UNDERFLOW SHIFT_DIVIDEBYZERO SHIFT_INVALID SHIFT_OVERFLOW SHIFT_UNDERFLOW`;

const C_TYPES = "int_t:intp_t uint_t:uintp_t long_t:longlong_t ulong_t:ulonglong_t";

/** `NPY_OWNDATA` is now `NPY_ARRAY_OWNDATA`, and so on. */
const C_FLAGS = `ALIGNED BEHAVED BEHAVED_NS CARRAY CARRAY_RO C_CONTIGUOUS DEFAULT ELEMENTSTRIDES ENSUREARRAY ENSURECOPY
  FARRAY FARRAY_RO FORCECAST F_CONTIGUOUS INOUT_ARRAY INOUT_FARRAY IN_ARRAY IN_FARRAY NOTSWAPPED OUT_ARRAY OUT_FARRAY
  OWNDATA UPDATE_ALL WRITEABLE`;

const C_ALIASES = "NPY_CONTIGUOUS:NPY_ARRAY_C_CONTIGUOUS NPY_FORTRAN:NPY_ARRAY_F_CONTIGUOUS";

const C_OTHERS = `NPY_NTYPES:NPY_NTYPES_LEGACY PyArray_CastTo:PyArray_CopyInto PyArray_MoveInto:PyArray_CopyInto
  PyArray_CastAnyTo:PyArray_CopyAnyInto PyArray_FromDims:PyArray_SimpleNew NPY_UPDATEIFCOPY NPY_ARRAY_UPDATEIFCOPY
  NPY_ARR_HAS_DESCR NPY_MAX_ELSIZE NPY_COMPLEX32 NPY_COMPLEX512 NPY_FLOAT256 NPY_INT128 NPY_INT256 NPY_UINT128
  NPY_UINT256 npy_int96 npy_int128 npy_uint96 npy_uint128 PyArray_CompareString PyArray_CopyAndTranspose
  PyArray_FieldNames PyArray_FillObjectArray PyArray_GetNumericOps PyArray_SetNumericOps PyArray_ISPYTHON
  PyArray_NewFlagsObject PyArray_REFCOUNT PyArray_ScalarFromObject PyArray_SetStringFunction PyArray_TypeNumFromName
  PyArray_TypestrConvert PyArray_XDECREF_ERR PyDataType_ISPYTHON PyTypeNum_ISPYTHON PyUFunc_GenericFunction
  PyUFunc_GetPyValues PyUFunc_checkfperr PyUFunc_handlefperr`;

function table(lists: Partial<Record<Removal["kind"], string>>): ReadonlyMap<string, Removal> {
  const rows = (Object.entries(lists) as [Removal["kind"], string][]).flatMap(([kind, list]) =>
    list.split(/\s+/).map((pair) => {
      const [name = "", instead] = pair.split(":");
      return [name, { kind, instead }] as const;
    }),
  );
  return new Map(rows);
}

/** What `import numpy` no longer gives. */
export const removedFromPython = once(() => table({ alias: ALIASES, builtin: BUILTINS, other: OTHERS }));

/** What `cimport numpy` no longer gives. */
export const removedFromC = once(() =>
  table({ type: C_TYPES, alias: `${C_ALIASES} ${C_FLAGS.replace(/\w+/g, "NPY_$&:NPY_ARRAY_$&")}`, other: C_OTHERS }),
);

/** The methods that `ndarray` lost, with what to write instead. */
export const REMOVED_METHODS: ReadonlyMap<string, string> = new Map([
  ["ptp", "np.ptp(a)"],
  ["newbyteorder", "a.view(a.dtype.newbyteorder())"],
  ["itemset", "a[index] = value"],
  ["tostring", "a.tobytes()"],
]);
