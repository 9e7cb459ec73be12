// What action.yml runs. The arguments are split into words, never run as shell code.
import { loadBundle } from "./load.ts";

const { INPUT_ARGS = "", INPUT_TOKEN } = process.env;
if (INPUT_TOKEN) process.env.GITHUB_TOKEN = INPUT_TOKEN;
loadBundle()?.main(["review", ...(INPUT_ARGS.match(/\S+/g) ?? [])]);
