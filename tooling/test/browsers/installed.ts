import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function onPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** A snap cannot read a profile in the temporary folder. */
export const FIREFOX =
  onPath("firefox-esr") ?? (existsSync("/snap/firefox") ? undefined : onPath("firefox"));

const INSTALLED = {
  Firefox: !!FIREFOX,
  WebKit: !!onPath("WebKitWebDriver") && !!onPath("Xvfb"),
};
const PACKAGES = { Firefox: "firefox-esr", WebKit: "webkit2gtk-driver and xvfb" };
const NAMES = ["Firefox", "WebKit"] as const;

export const PRESENT = NAMES.filter((name) => INSTALLED[name]);

/** A sentence for each browser that this machine lacks. */
export const LEFT_OUT = NAMES.filter((name) => !INSTALLED[name]).map(
  (name) => `The tests in ${name} were left out. To run them, install ${PACKAGES[name]}.`,
);
