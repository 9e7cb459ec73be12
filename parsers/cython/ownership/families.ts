import { dirname } from "node:path";
import { oncePer } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import { RESOURCES, type ResourcePair } from "../settings.ts";

/** Functions that acquire a resource, with those that may release it. The first releaser is the usual one. */
export type Family = ResourcePair;

export const C_HEAP: Family = {
  acquire: [
    ...["malloc", "calloc", "realloc", "strdup", "strndup", "aligned_alloc"],
    ...[
      "PyMem_RawMalloc",
      "PyMem_RawCalloc",
      "PyMem_RawRealloc",
      "PyDataMem_NEW",
      "PyDataMem_NEW_ZEROED",
      "PyDataMem_RENEW",
    ],
  ],
  release: ["free", "PyMem_RawFree", "PyDataMem_FREE"],
};
export const PYTHON_HEAP: Family = {
  acquire: ["PyMem_Malloc", "PyMem_Calloc", "PyMem_Realloc"],
  release: ["PyMem_Free", "PyMem_Del"],
};
export const CPP_HEAP: Family = { acquire: [], release: ["del"] };
/** Its acquirer fills the `Py_buffer` that it is given. */
export const BUFFERS: Family = { acquire: ["PyObject_GetBuffer"], release: ["PyBuffer_Release"] };

const BUILT_IN: readonly Family[] = [
  C_HEAP,
  PYTHON_HEAP,
  BUFFERS,
  // cysignals wraps C's heap.
  {
    acquire: [
      "sig_malloc",
      "sig_calloc",
      "sig_realloc",
      "check_malloc",
      "check_calloc",
      "check_realloc",
      "check_allocarray",
      "check_reallocarray",
    ],
    release: ["sig_free", "free"],
  },
  { acquire: ["fopen", "fdopen", "tmpfile"], release: ["fclose"] },
  { acquire: ["popen"], release: ["pclose"] },
  { acquire: ["PyThread_allocate_lock"], release: ["PyThread_free_lock"] },
  { acquire: ["opendir"], release: ["closedir"] },
  { acquire: ["H5Tget_tag", "H5Tget_member_name", "H5Eget_major", "H5Eget_minor"], release: ["H5free_memory"] },
];

/** These release their first argument when they succeed. */
export const REALLOCATES = /^(?:(?:sig_|check_)?realloc(?:array)?|PyMem_(?:Raw)?Realloc|PyDataMem_RENEW)$/;

export const RELEASING_WORDS = /free|destroy|delete|close|release/i;
/** What else libraries call it. These are too vague to show that a function releases, but enough to stay silent. */
export const TIDYING_WORDS =
  /dealloc|dispose|unref|decref|clean|clear|deinit|uninit|fini|term|done|drop|destruct|del$|end$/i;
export const ACQUIRING_WORDS = /new|create|alloc|open|load|init|dup|copy/i;

/** Functions that find something which stays where it is. To release it is to remove it. */
const FINDING_WORDS = /get|find|look|search|next|prev|first|last|child|parent|peek|top|current|select(?!or)|at$/i;

export const onlyFinds = (name: string) => FINDING_WORDS.test(name) && !ACQUIRING_WORDS.test(name);

/** Functions that put a new handle where an argument points. */
export const FILLING_WORDS = /new|create|alloc|open/i;

const CLEARING_VERBS = ["Clear", "Destroy", "Deinit", "Uninit", "Free", "Close", "End", "Cleanup", "Delete", "Fini"];

/** The names that a library may give to the counterpart of `x_init` or `xInit`. */
export function clearersLike(name: string): string[] {
  const [, snake, camel] = /^(?:(\w+?)_init(?:ialize|\d*|_\w+)|(\w+[a-z])Init(?:ialize|\d*))$/.exec(name) ?? [];
  if (snake) return CLEARING_VERBS.map((verb) => `${snake}_${verb.toLowerCase()}`);
  // In this style `Clear` empties a variant, which holds memory only for some of its values.
  return camel ? CLEARING_VERBS.filter((verb) => verb !== "Clear").map((verb) => camel + verb) : [];
}

export interface Families {
  readonly byAcquirer: ReadonlyMap<string, Family>;
  readonly byReleaser: ReadonlyMap<string, Family>;
}

const familiesWith = oncePer((pairs: readonly Family[]): Families => {
  const by = (role: keyof Family) =>
    new Map([...pairs, ...BUILT_IN.toReversed()].flatMap((family) => family[role].map((name) => [name, family])));
  return { byAcquirer: by("acquire"), byReleaser: by("release") };
});

/** The built-in families, and those of the settings. */
export const familiesFor = oncePer(({ project, file }: CythonModel) =>
  familiesWith(project.settingsIn(dirname(file.path)).get(RESOURCES)),
);

/** Whether what one family acquires may go to another's releaser. A setting may name `free`, for one. */
export function areCompatible(acquired: Family, released: Family): boolean {
  return acquired.release.some((name) => released.release.includes(name));
}
