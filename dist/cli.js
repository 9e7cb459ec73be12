#!/usr/bin/env node
import { main } from "./extlint.js";

await main(process.argv.slice(2));
