import type { Command } from "commander";
import { wrongUsage } from "./errors.ts";
import { savedPreferences, typedServer } from "./storage/preferences.ts";
import { t } from "./translator.ts";

export interface ServerFlags {
  server?: string;
}

export function addServerOption(command: Command): Command {
  return command.option("--server <url>", t.terminalHelp.server());
}

/** The server of `WORDIE_SERVER_URL` or the preference, as it was typed. */
export const namedServer = () => process.env.WORDIE_SERVER_URL || savedPreferences().server;

/**
 * The flag's server; else a link's, since what it opens is there; else that of `WORDIE_SERVER_URL`
 * or the preference. It throws if none is named.
 */
export function serverFor(flags: ServerFlags, linked?: string): string {
  const named = flags.server ?? linked ?? namedServer();
  if (named === undefined || named === null) throw wrongUsage(t.terminalErrors.server.none());
  return typedServer(named);
}
