const NOTICE =
  /^\W*(?:this (?:file|code) (?:is|was|has been) )?(?:auto(?:matically)?[- ]?generated|generated (?:automatically|by|file))\b/im;
const NOTICE_LENGTH = 1500;

/** Whether a line near the top of a file says that a program wrote it, so that an edit there would not last. */
export function isWrittenByTool(text: string): boolean {
  return NOTICE.test(text.slice(0, NOTICE_LENGTH));
}
