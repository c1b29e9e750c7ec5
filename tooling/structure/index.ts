// Checks the folders and imports of every package and app: pnpm lint:structure [ROOT]
import { structureFaults } from "./structure.ts";

const faults = structureFaults(process.argv[2] ?? ".");
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
