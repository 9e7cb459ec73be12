import { mentionsAny } from "../../../parsers/cpp/index.ts";

/** The start of a launch configuration. Some formatters put spaces in it. */
export const LAUNCH = /< ?< ?</;

export const mayLaunch = mentionsAny("<<<", "< <");
