/** What a comment or review of ours is about, hidden in its first line. */
export interface Marker {
  readonly job: string;
  readonly fingerprints: readonly string[];
}

/** So that the marker leaves room for the text. */
export const MAX_FINGERPRINTS = 1500;

export function formatMarker({ job, fingerprints }: Marker): string {
  return `<!-- extlint job=${job} findings=${fingerprints.slice(0, MAX_FINGERPRINTS).join(",")} -->`;
}

/** Only the first line counts: the rest quotes users' code. */
export function parseMarker(body: string | null | undefined): Marker | undefined {
  const [, job, list] = /^<!-- extlint job=([0-9a-f]+) findings=([0-9a-f,]*) -->/.exec(body ?? "") ?? [];
  return job ? { job, fingerprints: list?.match(/\w+/g) ?? [] } : undefined;
}

export function withMarker(body: string, marker: Marker): string {
  return body.replace(/^.*/, formatMarker(marker));
}
