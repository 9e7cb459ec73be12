import { createHash } from "node:crypto";
import { relativePath } from "../core/paths.ts";
import type { Finding } from "../engine/result.ts";

/** Of a longer line, only this much on either side of the finding's start counts. Stored baselines rely on it. */
const MAX_CONTEXT = 200;

/** The line that a finding starts on, with its white space collapsed. */
export function codeOf({ file, start }: Finding): string {
  const line = file.lineAround(start);
  const before = file.text.slice(line.start, start).slice(-MAX_CONTEXT);
  const after = file.text.slice(start, line.end).slice(0, MAX_CONTEXT);
  return (before + after).replace(/\s+/g, " ").trim();
}

/** What identifies a finding within its file, wherever the line moves and however it is spaced. */
export function identity(rule: string, code: string): string {
  return `${rule} ${code.replace(/\s/g, "")}`;
}

export function identityOf(finding: Finding): string {
  return identity(finding.rule, codeOf(finding));
}

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}

/** Hashes each finding's identity, its path from `folder`, and how many equal ones come before it. */
export function fingerprints(findings: readonly Finding[], folder: string): Map<Finding, string> {
  const seen = new Map<string, number>();
  return new Map(
    findings.map((finding) => {
      const key = `${relativePath(folder, finding.file.path)}\0${identityOf(finding)}`;
      const occurrence = seen.get(key) ?? 0;
      seen.set(key, occurrence + 1);
      return [finding, digest(`${key}\0${occurrence}`)];
    }),
  );
}

/** Pairs off items with equal keys, in order, and returns what is left on each side. */
export function pairOff<A, B>(
  [first, second]: readonly [readonly A[], readonly B[]],
  keyOfFirst: (item: A) => string | undefined,
  keyOfSecond: (item: B) => string | undefined,
): [A[], B[]] {
  const unpaired = (keys: (string | undefined)[], otherKeys: (string | undefined)[]) => {
    const available = new Map<string | undefined, number>();
    for (const key of otherKeys) if (key !== undefined) available.set(key, (available.get(key) ?? 0) + 1);
    return keys.map((key) => {
      const left = available.get(key) ?? 0;
      available.set(key, left - 1);
      return left <= 0;
    });
  };
  const firstKeys = first.map(keyOfFirst);
  const secondKeys = second.map(keyOfSecond);
  const firstLeft = unpaired(firstKeys, secondKeys);
  const secondLeft = unpaired(secondKeys, firstKeys);
  return [first.filter((_, index) => firstLeft[index]), second.filter((_, index) => secondLeft[index])];
}
