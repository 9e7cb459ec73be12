/** The start of a launch configuration. Some formatters put spaces in it. */
export const LAUNCH = /<\s*<\s*</;
