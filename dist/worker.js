import { work } from "./extlint.js";

await work();
