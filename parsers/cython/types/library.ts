import { type CType, DOUBLE, INTEGER, type NumberType, OBJECT, pointerTo, SCALAR, UNKNOWN } from "./c-type.ts";

/** What is known of the declarations that ship with Cython, NumPy and SciPy, which are not in the project. */

const BUILTIN_CLASSES =
  /^(?:object|bytes|bytearray|str|unicode|basestring|list|tuple|dict|set|frozenset|slice|type|bool|memoryview)$/;
const BUILTIN_NAMES =
  /^(?:NULL|cython|abs|all|any|bin|callable|chr|complex|divmod|enumerate|float|getattr|hasattr|hash|hex|id|int|isinstance|issubclass|iter|len|max|min|next|open|ord|pow|print|range|repr|reversed|round|setattr|sorted|sum|super|xrange|zip|\w+(?:Error|Exception|Warning))$/;

export function isBuiltin(name: string): boolean {
  return BUILTIN_CLASSES.test(name) || BUILTIN_NAMES.test(name);
}

/** NumPy's names for C's types, in the spellings of NumPy and of Cython's pure Python mode. */
const DTYPE_ALIASES: Readonly<Record<string, string>> = {
  byte: "int8",
  schar: "int8",
  ubyte: "uint8",
  uchar: "uint8",
  short: "int16",
  ushort: "uint16",
  intc: "int32",
  uintc: "uint32",
  longlong: "int64",
  ulonglong: "uint64",
  single: "float32",
  double: "float64",
  csingle: "complex64",
  floatcomplex: "complex64",
  cdouble: "complex128",
  doublecomplex: "complex128",
};

/** The C type of a NumPy scalar type's name. */
export function typeOfDtype(name: string): NumberType | undefined {
  const dtype = Object.hasOwn(DTYPE_ALIASES, name) ? DTYPE_ALIASES[name] : name;
  if (/^u?(?:int(?:8|16|32|64|p)|long)$/.test(dtype ?? ""))
    return { kind: "integer", dtype, isUnsigned: dtype?.[0] === "u" };
  if (/^(?:float(?:32|64)|longdouble)$/.test(dtype ?? "")) return { kind: "float", dtype };
  return /^(?:complex(?:64|128)|clongdouble)$/.test(dtype ?? "") ? { kind: "complex", dtype } : undefined;
}

/** "unsigned long", "double complex", or pure Python mode's "ulong". */
export function primitiveType(spelling: string): CType | undefined {
  const words = spelling.replace(/(?<=(?:short|long)\s+)int|\bsigned\s+(?!char)/g, "").replace(/\s+/g, "");
  const name = words.replace("unsigned", "u").replace("signed", "s");
  if (name === "void") return { kind: "void" };
  if (name === "bint") return { kind: "integer", dtype: "int32", isBoolean: true };
  if (name === "char") return { kind: "integer", bytes: 1 };
  if (/^(?:s|Py_hash_t|Py_UCS4|Py_UNICODE|Py_tss_t)$/.test(name)) return INTEGER;
  if (/^(?:Py_ssize_t|ssize_t|ptrdiff_t|size_t)$/.test(name)) return typeOfDtype(name === "size_t" ? "uintp" : "intp");
  const dtype = name === "float" ? "single" : name.replace(/^(u?)int$|^(u)$/, "$1$2intc");
  const known = /\d|^(?:u?byte|c?single|cdouble|u?int[cp])$/.test(name) ? undefined : typeOfDtype(dtype);
  return known ?? (/^(?:longdouble|u?int|u?long)?complex$/.test(name) ? { kind: "complex" } : undefined);
}

/** A type that needs no import. */
export function builtinType(name: string): CType | undefined {
  if (BUILTIN_CLASSES.test(name)) return name === "object" ? OBJECT : { kind: "object", name };
  return /^(?:bint|Py_\w+|s?size_t|ptrdiff_t|complex)$/.test(name) ? primitiveType(name) : undefined;
}

function cythonType(name: string): CType | undefined {
  const fused = (...names: string[]): CType => ({
    kind: "fused",
    members: names.map((n) => primitiveType(n) ?? UNKNOWN),
  });
  if (name === "floating") return fused("float", "double");
  if (name === "integral") return fused("short", "int", "long");
  if (name === "numeric") return fused("short", "int", "long", "float", "double", "float complex", "double complex");
  const [, stars = "", base = ""] = /^(?:(p+)_)?(?:const_)?(\w+)$/.exec(name) ?? [];
  const type = primitiveType(base);
  return type && pointerTo(type, stars.length);
}

function numpyType(name: string): CType | undefined {
  if (/^(?:ndarray|dtype|flatiter|broadcast|ufunc)$/.test(name)) return { kind: "object", name };
  const base = /^npy_(\w+)$/.exec(name)?.[1];
  if (base !== undefined) {
    if (/^(?:c(?:float|double|longdouble)|complex\d+)$/.test(base)) return { kind: "struct" };
    if (base === "bool") return typeOfDtype("uint8");
    return /^(?:half|datetime|timedelta)$/.test(base) ? INTEGER : (primitiveType(base) ?? typeOfDtype(base));
  }
  const stem = /^(\w+)_t$/.exec(name)?.[1] ?? "";
  return typeOfDtype(
    { int: "long", uint: "ulong", float: "double", complex: "cdouble", cfloat: "csingle" }[stem] ?? stem,
  );
}

export function asTypedef<T extends CType | undefined>(type: T): T {
  return type?.kind === "float" ? { ...type, isTypedef: true } : type;
}

const BLAS_TYPES: Readonly<Record<string, string>> = { s: "single", d: "double", c: "csingle", z: "cdouble" };

/** The type with this full name: "libc.stdint.uint8_t". */
export function libraryType(path: string): CType | undefined {
  const dot = path.lastIndexOf(".");
  const [module, name] = [path.slice(0, dot).replace(/^builtins\.(?=cython)/, ""), path.slice(dot + 1)];
  if (module === "builtins") return builtinType(name);
  if (module === "cython") return cythonType(name);
  if (module === "numpy") return asTypedef(numpyType(name));
  if (module === "libcpp") return name === "bool" ? INTEGER : undefined;
  if (/^(?:libc|posix)\./.test(module)) {
    if (/^(?:FILE|l{0,2}div_t|tm|timespec|timeval|fpos_t)$/.test(name)) return { kind: "struct" };
    if (/^(?:u?int\w+|s?size|ptrdiff|wchar|time|clock|off|pid|mode|[ug]id)_t$/.test(name)) {
      return (
        typeOfDtype(name.replace(/(?:tr)?_t$/, "")) ?? { kind: "integer", isUnsigned: /^(?:uint|size)/.test(name) }
      );
    }
  }
  if (path === "libcpp.utility.pair") return libraryType("libcpp.pair.pair");
  if (/^libcpp\./.test(module)) {
    const isClass =
      module === `libcpp.${name}` || /^(?:\w+_ptr|priority_queue|\w*multi(?:map|set)|\w*iterator)$/.test(name);
    return isClass ? { kind: "cppclass", name: path, of: [] } : undefined;
  }
  if (/cython_(?:blas|lapack)$/.test(module))
    return name === "blas_int" ? INTEGER : asTypedef(typeOfDtype(BLAS_TYPES[name] ?? ""));
  return path === "cpython.array.array" ? { kind: "object", name: "array" } : undefined;
}

export function isLibraryType(path: string): boolean {
  return libraryType(path) !== undefined;
}

/** Plain C, which neither raises nor sets a Python error. */
const PLAIN_C = /^(?:libc|posix|openmp|numpy\.math|libcpp\.(?:limits|numbers))\.|(?:^|\.)cython_(?:blas|lapack)\.\w+$/;
const NUMPY_ACCESSORS =
  /^numpy\.(?:NPY_\w+|PyArray_(?:DATA|BYTES|DIMS?|STRIDES?|NDIM|SIZE|ITEMSIZE|TYPE|FLAGS|GETPTR\d))$/;
const RAW_MEMORY = /^cpython\.(?:mem\.)?PyMem_Raw\w+$/;

/** Whether a library's function or constant is plain C. */
export function isPlainC(path: string): boolean {
  return PLAIN_C.test(path) || NUMPY_ACCESSORS.test(path) || RAW_MEMORY.test(path);
}

/** The type of a library's constant, or of what its function returns. */
export function libraryValueType(path: string): CType {
  if (path === "builtins.NULL" || path === "cython.NULL") return pointerTo({ kind: "void" });
  if (
    /^cython\.parallel\.threadid$|^openmp\.omp_get_(?!wt)|^libc\.(?:limits|stdint)\.|^libc\.(?:stdlib\.(?:l{0,2}abs|rand|RAND_MAX)|string\.strlen)$/.test(
      path,
    )
  ) {
    return INTEGER;
  }
  if (/^(?:libc\.(?:math|float)|libcpp\.cmath|numpy\.math)\./.test(path)) {
    return /\.(?:is\w+|signbit|fpclassify|ilogb\w?|ll?r(?:int|ound)\w?|FP_\w+|\w+_(?:DIG|EXP|RADIX))$/.test(path)
      ? INTEGER
      : DOUBLE;
  }
  return isPlainC(path) ? SCALAR : UNKNOWN;
}
