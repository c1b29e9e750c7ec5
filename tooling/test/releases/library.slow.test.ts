import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { install, runProgram } from "../support/install.ts";
import { partOf, withoutVersions } from "../support/promised.ts";
import { RELEASES } from "./releases.ts";

test.each(RELEASES)(
  "a typed program of release $number compiles, and gets what it got",
  ({ folder, read }) => {
    const scratch = mkdtempSync(join(tmpdir(), "wordie-release-"));
    onTestFinished(() => rmSync(scratch, { recursive: true }));
    const project = install(join(scratch, "project"), "packages/core", "packages/words");
    const output = withoutVersions(runProgram(project, join(folder, "program.mts")));
    const promised = withoutVersions(read("program-output"));
    expect(partOf(output, promised)).toEqual(promised);
  },
);
