import { relative } from "node:path";
import type { CppModel } from "../model.ts";

const TEST_FOLDER = /(?:^|[\\/])(?:\w+[-_])?(?:unit|g)?test(?:s|ing|suite|s[-_]\w+)?[\\/]/i;
const TEST_FILE = /(?:^|[\\/])test[-_A-Z][^\\/]*$|_(?:unit)?tests?(?:\.\w+)+$|(?:^|[\\/a-z])Tests\.\w+$/;

/** By the path below the project's root: in a folder such as `tests`, or named like `test_x.cu`, `x_test.cu` or `MapTests.cu`. */
export function isTestCode({ file, project }: CppModel): boolean {
  const path = relative(project.root, file.path);
  return TEST_FOLDER.test(path) || TEST_FILE.test(path);
}

/** A plain version of a kernel that tests compare with, such as `reference/gemm_reference.hpp`. */
export function isReferenceCode({ file, project }: CppModel): boolean {
  return /(?:^|[\\/])reference[\\/](?:[^\\/]*_)?ref(?:erence)?[._][^\\/]*$/.test(relative(project.root, file.path));
}

const EXAMPLE_FOLDER =
  /(?:^|[\\/])(?:\w+[-_])?(?:samples?|examples?|demos?|tutorials?|docs?|(?:micro)?bench(?:es|marks?)?)[\\/]/i;
const EXAMPLE_FILE = /(?:^|[\\/])(?:bench(?:mark)?|example|demo)_[^\\/]*$|_(?:bench(?:mark)?|example|demo)(?:\.\w+)+$/;

/** Tests, and by the same signs samples and benchmarks: code whose author knows its sizes and its streams. */
export function isExampleCode(model: CppModel): boolean {
  const path = relative(model.project.root, model.file.path);
  return isTestCode(model) || EXAMPLE_FOLDER.test(path) || EXAMPLE_FILE.test(path);
}
