import { loadBundle } from "./load.ts";

loadBundle()?.work();
