// What the launchers in dist/ call. It is no public interface.
export { main } from "./cli/main.ts";
export { work } from "./engine/worker.ts";
export { transform } from "./transform.ts";
