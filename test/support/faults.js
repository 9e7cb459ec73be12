/**
 * An environment in which the `nth` (or "every") call of an `fs` function that mentions `match` goes wrong. `fault` is an error
 * code, "kill", or "touch:FILE", which appends to a file as an editor might.
 */
export function failing(method, match, fault, nth = 1) {
  const preload = new URL("inject-fault.js", import.meta.url);
  return { NODE_OPTIONS: `--import=${preload}`, FAULT: JSON.stringify({ method, match, fault, nth }) };
}
