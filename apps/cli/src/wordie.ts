#!/usr/bin/env node
// From Node 22 on, Node can keep what it compiles, but only of files loaded after it is asked to.
Object(process.getBuiltinModule("node:module")).enableCompileCache?.();
void import("./program.ts").then(({ run }) => run(process.argv.slice(2)));
