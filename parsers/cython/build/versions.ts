import { type Edit, type Location, replace, type Span } from "../../../src/core/index.ts";

export function compareVersions(a: string, b: string): number {
  const [left = [], right = []] = [a, b].map((version) =>
    version.split(".").map((part) => Number.parseInt(part, 10) || 0),
  );
  for (let place = 0; place < Math.max(left.length, right.length); place++) {
    const difference = (left[place] ?? 0) - (right[place] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

/** One comparison, such as `>=0.29`, with its offsets in the requirement. */
interface Limit extends Span {
  readonly sign: string;
  readonly version: string;
}

function endsBelow({ sign, version }: Limit, than: string): boolean {
  if (sign === "<") return compareVersions(version, than) <= 0;
  if (sign === "~=" || (sign === "==" && version.endsWith("*"))) {
    const kept = version.split(".").slice(0, -1);
    return compareVersions(kept.join("."), than.split(".").slice(0, kept.length).join(".")) < 0;
  }
  return /^(?:<=|===?)$/.test(sign) && compareVersions(version, than) < 0;
}

/** What is asked of one distribution, whatever the marker. */
export class Requirement {
  readonly text: string;
  private readonly limits: readonly Limit[];

  /** `locate` gives the place where `source` is written, if it stands there as it is. */
  constructor(
    source: string,
    readonly fileName: string,
    readonly locate: () => Location | undefined = () => undefined,
  ) {
    this.text = source.split(";", 1)[0]?.trimEnd() ?? "";
    this.limits = [...this.text.matchAll(/([<>=~!]=?=?)\s*(\d[\w.*]*)/g)].map((match) => ({
      sign: match[1] ?? "",
      version: match[2] ?? "",
      start: match.index,
      end: match.index + match[0].length,
    }));
  }

  get distribution(): string | undefined {
    return /^\s*([\w.-]+)\s*(?:$|[[(<>=~!])/.exec(this.text)?.[1]?.toLowerCase();
  }

  /** The oldest version that it names as allowed. */
  get floor(): string | undefined {
    const floors = this.limits.filter(({ sign }) => /^[>=~]/.test(sign)).map(({ version }) => version);
    return floors.sort(compareVersions).at(-1);
  }

  /** Whether all that it allows is older than `version`. */
  isBelow(version: string): boolean {
    return this.limits.some((limit) => endsBelow(limit, version));
  }

  allowsBelow(version: string): boolean {
    return compareVersions(this.floor ?? "0", version) < 0;
  }

  /** Makes `version` the oldest that is allowed. Nothing if no version would be left, or the text is computed. */
  raiseFloor(version: string): Edit | undefined {
    if (this.isBelow(version)) return undefined;
    const floor = this.limits.find(({ sign }) => sign.startsWith(">"));
    if (floor) return this.edit(floor, `>=${version}`);
    const end = this.limits.at(-1)?.end ?? this.text.length;
    return this.edit({ start: end, end }, `${this.limits.length > 0 ? "," : ""}>=${version}`);
  }

  /** Allows `version` and all later ones, in place of whatever was allowed. */
  replaceLimits(version: string): Edit | undefined {
    const [start = this.text.length, end = this.text.length] = [this.limits[0]?.start, this.limits.at(-1)?.end];
    return this.edit({ start, end }, `>=${version}`);
  }

  private edit({ start, end }: Span, text: string): Edit | undefined {
    const at = /[{%]|[<>=]\s*$/.test(this.text) ? undefined : this.locate();
    return at && replace(at.file.at(at.start + start, at.start + end), text);
  }
}
