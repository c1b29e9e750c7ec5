#!/usr/bin/env node
// This file runs only as CommonJS, in the bundle: Node's loader for ES modules is slow to start.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { bytecodeName, wrapped } from "./bytecode.ts";

const filename = join(__dirname, "main.js");
const bytecode = join(__dirname, bytecodeName());

// Compiling the program would take a third of the time to the first prompt. The build leaves
// bytecode for its own version of V8; from Node 22 on, any other version can keep its own.
if (existsSync(bytecode)) {
  const source = wrapped(readFileSync(filename, "utf8"));
  const script = new Script(source, { filename, cachedData: readFileSync(bytecode) });
  script.runInThisContext()(require, filename);
} else {
  require("node:module").enableCompileCache?.();
  require(filename);
}
