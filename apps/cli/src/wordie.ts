#!/usr/bin/env node
import { run } from "./program/run.ts";

run(process.argv.slice(2));
