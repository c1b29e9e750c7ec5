// Builds the CLI when this repository is installed from a git URL. npm runs `prepare` for that,
// and pnpm `prepack`; pnpm also runs `prepare` on a contributor's install, which builds nothing.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { node, ROOT } from "./run.js";

const { npm_config_user_agent: installer = "", npm_lifecycle_event: event } = process.env;
const byPnpm = installer.startsWith("pnpm");

if (event === "prepack" || !byPnpm) {
  // A global install leaves this package's dev dependencies out, so npm must then fetch pnpm.
  const local = join(ROOT, "node_modules", "pnpm", "bin", "pnpm.cjs");
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const fetched = [process.env.npm_execpath ?? "", "exec", "--yes", "--", packageManager];
  const pnpm = existsSync(local) ? [local] : fetched;
  // The installer passes its own settings down, such as a global prefix or omitting dev packages.
  for (const name of Object.keys(process.env)) {
    if (/^npm_config_(global|prefix|location|omit|production)$/i.test(name))
      delete process.env[name];
  }
  if (!existsSync(join(ROOT, "apps", "cli", "node_modules"))) {
    const only = "--filter=@wordie/cli...";
    node([
      ...pnpm,
      "install",
      only,
      "--frozen-lockfile",
      "--prod=false",
      "--config.confirmModulesPurge=false",
    ]);
  }
  const cli = join(ROOT, "apps", "cli");
  node(["--import", "tsx", join("scripts", "build.ts")], { cwd: cli });
}
