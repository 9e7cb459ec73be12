#!/usr/bin/env node
import { loadBundle } from "./load.ts";

loadBundle()?.main(process.argv.slice(2));
