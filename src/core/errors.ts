import { getSystemErrorMap } from "node:util";

/** A failure that the user can mend. It is shown as one line, and the run exits with 2. */
export class UserError extends Error {}

/** "permission denied" rather than "EACCES: permission denied, open '/long/path'". */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno } = error as NodeJS.ErrnoException;
  return (errno !== undefined && getSystemErrorMap().get(errno)?.[1]) || error.message;
}
