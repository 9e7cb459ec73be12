/** Finds the C prototype that a foreign call should agree with. */

import { once } from "../../../src/core/index.ts";
import { mayBeDeclared, type Prototype, prototypeOf, standardType } from "../../cpp/index.ts";
import { type Evidence, isGuarded } from "../flow/guards.ts";
import type { JuliaModel } from "../model.ts";
import { follow } from "../names/variables.ts";
import { namesAfter } from "../outline/glances.ts";
import { callOf } from "../syntax/calls.ts";
import { nameOf, textOf } from "../syntax/expressions.ts";
import type { ForeignCall } from "./foreign-calls.ts";

/**
 * `names: result (parameters)`, for functions that are alike on Linux, macOS and Windows. `_` is a type that is not,
 * or one that is not compared.
 */
const LIBC = `
  strlen: size_t (char*)
  strnlen: size_t (char*, size_t)
  wcslen: size_t (void*)
  strcmp strcoll strcasecmp: int (char*, char*)
  strncmp strncasecmp: int (char*, char*, size_t)
  strcpy strcat strstr strpbrk strtok realpath: char* (char*, char*)
  strncpy strncat: char* (char*, char*, size_t)
  strspn strcspn: size_t (char*, char*)
  strchr strrchr: char* (char*, int)
  strdup getenv mkdtemp: char* (char*)
  strerror: char* (int)
  memcmp: int (void*, void*, size_t)
  memcpy memmove: void* (void*, void*, size_t)
  memset memchr memrchr: void* (void*, int, size_t)
  malloc: void* (size_t)
  calloc aligned_alloc: void* (size_t, size_t)
  realloc: void* (void*, size_t)
  free: void (void*)
  posix_memalign: int (void**, size_t, size_t)
  qsort: void (void*, size_t, size_t, void*)
  bsearch: void* (void*, void*, size_t, size_t, void*)
  atoi puts system unlink remove rmdir chdir unsetenv mkstemp: int (char*)
  atol: long (char*)
  atoll: long long (char*)
  atof: double (char*)
  strtol: long (char*, char**, int)
  strtoul: unsigned long (char*, char**, int)
  strtoll: long long (char*, char**, int)
  strtoull: unsigned long long (char*, char**, int)
  strtod: double (char*, char**)
  strtof: float (char*, char**)
  abs toupper tolower isalpha isalnum isdigit isspace isupper islower putchar close dup isatty fsync raise: int (int)
  labs: long (long)
  llabs: long long (long long)
  rand getchar getpid getppid getpagesize fork: int ()
  getuid geteuid getgid getegid: unsigned ()
  srand: void (unsigned)
  sleep alarm: unsigned (unsigned)
  usleep: int (unsigned)
  exit _exit: void (int)
  clock random: long ()
  sysconf: long (int)
  time: time_t (time_t*)
  dup2 kill flock: int (int, int)
  pipe: int (int*)
  access: int (char*, int)
  rename: int (char*, char*)
  setenv: int (char*, char*, int)
  getcwd: char* (char*, _)
  gethostname: int (char*, _)
  read write: ssize_t (int, void*, size_t)
  pread pwrite: ssize_t (int, void*, size_t, off_t)
  lseek: off_t (int, off_t, int)
  ftruncate: int (int, off_t)
  mmap: void* (void*, size_t, int, int, int, off_t)
  munmap mlock munlock: int (void*, size_t)
  mprotect msync madvise: int (void*, size_t, int)
  fopen popen: void* (char*, char*)
  fdopen: void* (int, char*)
  fclose pclose fflush fileno feof ferror fgetc: int (void*)
  fputs: int (char*, void*)
  fgets: char* (char*, int, void*)
  fread fwrite: size_t (void*, size_t, size_t, void*)
  fseek: int (void*, long, int)
  ftell: long (void*)
  sin cos tan asin acos atan sinh cosh tanh exp exp2 expm1 log log2 log10 log1p sqrt cbrt: double (double)
  fabs floor ceil round trunc erf erfc tgamma lgamma: double (double)
  sinf cosf tanf expf logf sqrtf cbrtf fabsf floorf ceilf roundf erff erfcf tgammaf lgammaf: float (float)
  pow atan2 hypot fmod fmin fmax copysign nextafter: double (double, double)
  powf atan2f hypotf fmodf: float (float, float)
  asinh acosh atanh rint nearbyint logb: double (double)
  asinf acosf atanf sinhf coshf tanhf exp2f expm1f log2f log10f log1pf truncf: float (float)
  fma: double (double, double, double)
  fmaf: float (float, float, float)
  lround lrint: long (double)
  llround llrint: long long (double)
  ilogb: int (double)
  ldexp scalbn: double (double, int)
  frexp: double (double, int*)
  modf: double (double, double*)
  printf scanf: int (char*, ...)
  sprintf sscanf: int (char*, char*, ...)
  fprintf fscanf: int (void*, char*, ...)
  dprintf: int (int, char*, ...)
  snprintf: int (char*, size_t, char*, ...)
  asprintf: int (char**, char*, ...)
  wprintf wscanf: int (void*, ...)
  fwprintf fwscanf swscanf: int (void*, void*, ...)
  swprintf: int (void*, size_t, void*, ...)
  open: int (char*, int, ...)
  openat: int (int, char*, int, ...)
  fcntl: int (int, int, ...)
  ioctl: int (int, _, ...)
  syslog: void (int, char*, ...)
  execl execlp execle: int (char*, char*, ...)
  sem_open: void* (char*, int, ...)
  prctl: int (int, ...)
  syscall: long (_, ...)`;

/** The variadic functions of widely used libraries, whose headers a package seldom has. Their names are unmistakable. */
const VARIADIC_ELSEWHERE = `
  curl_easy_setopt curl_easy_getinfo curl_multi_setopt curl_share_setopt: _ (_, _, ...)
  sqlite3_config sqlite3_mprintf: _ (_, ...)
  sqlite3_db_config sqlite3_vtab_config sqlite3_log: _ (_, _, ...)
  g_object_new g_object_get g_object_set g_signal_emit_by_name: _ (_, _, ...)
  g_variant_new g_strdup_printf gtk_list_store_new gtk_tree_store_new: _ (_, ...)
  TIFFGetField TIFFGetFieldDefaulted TIFFSetField: _ (_, _, ...)
  mpfr_printf __gmp_printf Py_BuildValue Rf_error Rf_warning Rprintf: _ (_, ...)
  mpfr_asprintf mpfr_sprintf __gmp_asprintf PyErr_Format PyObject_CallFunction gzprintf: _ (_, _, ...)
  mpfr_snprintf __gmp_snprintf PyObject_CallMethod bson_copy_to_excluding_noinit: _ (_, _, _, ...)`;

function readTable(table: string) {
  const prototypes = new Map<string, () => Prototype>();
  for (const [, names = "", result = "", list = ""] of table.matchAll(/ +(.+): (.+) \((.*)\)/g)) {
    const types = list.split(", ").filter((type) => type && type !== "...");
    const read = () => ({
      returns: standardType(result),
      parameters: types.map(standardType),
      isVariadic: list.endsWith("..."),
    });
    for (const name of names.split(" ")) prototypes.set(name, read);
  }
  return prototypes;
}

const libc = once(() => readTable(LIBC));
const otherLibraries = once(() => readTable(VARIADIC_ELSEWHERE));

export function prototypeFor(call: ForeignCall): Prototype | undefined {
  if (!call.name) return undefined;
  const known = libc().get(call.name);
  if (known && isInCLibrary(call)) return known();
  return prototypeOf(call.node.model.project, call.name) ?? otherLibraries().get(call.name)?.();
}

const C_LIBRARY = /^(?:(?:lib)?(?:c|m|system)|msvcrt|ucrtbase)(?:\.[\w.]+)?$/i;

/** Whether the function is looked up in the running process or in the C library. */
function isInCLibrary({ library }: ForeignCall): boolean {
  return !library || C_LIBRARY.test(textOf(follow(library, { globals: true })) ?? nameOf(library) ?? "");
}

/** Whether a call is made only on Windows, where `long` and much of the C library are narrower. */
export function isForWindows({ node }: ForeignCall): boolean {
  return isGuarded(node, meansWindows);
}

const meansWindows: Evidence = (condition, holds) => callOf(condition, holds ? "iswindows" : "isunix") !== undefined;

/** Whether one of the first words of the foreign call at `offset` has a prototype; if asked, a variadic one. */
export function mayHavePrototype(model: JuliaModel, offset: number, mustBeVariadic = false): boolean {
  return namesAfter(model, offset).some((name) => {
    const prototype = (libc().get(name) ?? otherLibraries().get(name))?.();
    return (prototype !== undefined && (prototype.isVariadic || !mustBeVariadic)) || mayBeDeclared(model.project, name);
  });
}
