import { safeCauseOf, statusOf } from "./client.ts";
import { fingerprintsOf, type ReviewFindings } from "./findings-file.ts";
import { type Marker, parseMarker, withMarker } from "./marker.ts";
import type { PullRequest } from "./pull-request.ts";

/** A review or a comment that extlint wrote earlier. */
export interface Post {
  readonly id: number | bigint;
  readonly body: string;
  readonly marker: Marker;
  /** Of a comment; a review's body has none. */
  readonly path: string | undefined;
}

export async function postsOn(pull: PullRequest): Promise<Post[]> {
  const posts: Post[] = [];
  for (const { id, body, user, path } of await pull.reviewsAndComments()) {
    const marker = parseMarker(body);
    // A contributor must not silence the bot by posting its marker.
    if (!marker || (user?.type === "User" && user.login !== (await pull.viewerLogin()))) continue;
    posts.push({ id, body, marker, path });
  }
  return posts;
}

/** Takes mended findings out of the markers, so that one which comes back is raised again. It never fails the run. */
export async function forgetMended(
  pull: PullRequest,
  posts: readonly Post[],
  findings: ReviewFindings,
): Promise<string[]> {
  const present = fingerprintsOf(findings);
  const { job, unreadPaths } = findings;
  try {
    for (const { id, body, marker, path } of posts) {
      const mayBeUnseen = path === undefined ? unreadPaths.length > 0 : unreadPaths.includes(path);
      const fingerprints = marker.fingerprints.filter((fingerprint) => present.has(fingerprint));
      if (marker.job !== job || mayBeUnseen || fingerprints.length === marker.fingerprints.length) continue;
      await pull.rewrite(path === undefined ? "review" : "comment", id, withMarker(body, { job, fingerprints }));
    }
    return [];
  } catch (error) {
    if (statusOf(error) === undefined) throw error;
    return [`Mended findings could not be recorded (${safeCauseOf(error)}), so one that comes back may not be raised.`];
  }
}
