#!/usr/bin/env node
// This file runs only as CommonJS, in the bundle: Node's loader for ES modules is slow to start.
// From Node 22 on, Node can keep what it compiles, but only of files loaded after it is asked to.
require("node:module").enableCompileCache?.();
require(`${__dirname}/main.js`);
