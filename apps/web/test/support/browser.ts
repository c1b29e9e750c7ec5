import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "@playwright/test";

/**
 * The first two draw the address bar's menu, at a second of CPU for every window. Chromium reads
 * only the last such list, so the rest repeat Playwright's, which keep it steady and off the network.
 */
const UNWANTED_FEATURES = `WebUIOmniboxPopup WebUIOmniboxAimPopup
  AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
  DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay
  MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
  SkipListAccountsWithoutGaiaCookies SuppressFullscreenFromUnfocusedView TcpPortRandomizationWin
  ThirdPartyStoragePartitioning Translate`.split(/\s+/);

/** A browser under test has no business on the network. */
export const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  `--disable-features=${UNWANTED_FEATURES}`,
];

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
/** Debian's Chromium without its windows, which gets through the tests in two thirds of the time. */
const SHELL = "chromium-headless-shell";

function onPath(name: string): string[] {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file));
}

function usualPlaces(): string[] {
  const { env, platform } = process;
  if (platform === "win32") {
    return [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].flatMap((root) =>
      root
        ? ["Google/Chrome", "Chromium"].map((app) => join(root, app, "Application/chrome.exe"))
        : [],
    );
  }
  if (platform === "darwin") {
    return ["/Applications", join(homedir(), "Applications")].flatMap((root) =>
      ["Google Chrome", "Chromium"].map((app) => join(root, `${app}.app/Contents/MacOS`, app)),
    );
  }
  return ["/usr/bin/chromium", "/opt/google/chrome/chrome", "/snap/bin/chromium"];
}

/** Ubuntu has a `chromium-browser` that only says to install a snap. Windows prints no version. */
function works(path: string): boolean {
  if (!existsSync(path)) return false;
  return process.platform === "win32" || spawnSync(path, ["--version"]).status === 0;
}

function installed(): string | undefined {
  const places = [...NAMES.flatMap(onPath), ...usualPlaces(), chromium.executablePath()];
  return [...places, ...onPath(SHELL)].find(works);
}

function run(command: string, ...args: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  spawnSync(command, args, { stdio: ["ignore", 2, 2], env });
}

function installFromApt(): string | undefined {
  if (process.getuid?.() !== 0 || !onPath("apt-get").some(existsSync)) return undefined;
  console.error("No Chromium or Chrome was found. Installing the chromium package with apt-get.");
  // Another package's tests may be installing it at the same moment.
  const patiently = ["-qq", "-o", "DPkg::Lock::Timeout=600"];
  run("apt-get", ...patiently, "update");
  run("apt-get", ...patiently, "install", "-y", "--no-install-recommends", "chromium");
  return installed();
}

function installFromPlaywright(): string | undefined {
  console.error("No Chromium or Chrome was found. Downloading Playwright's own Chromium.");
  const cli = createRequire(import.meta.url).resolve("@playwright/test/cli");
  run(process.execPath, cli, "install", "--no-shell", "chromium");
  return installed();
}

/** The path of a Chromium or Chrome, installed first if there is none. It throws, never skips. */
export function findBrowser(): string {
  const chosen = process.env.WORDIE_BROWSER;
  if (chosen && existsSync(chosen)) return chosen;
  if (chosen) throw new Error(`WORDIE_BROWSER names ${chosen}, which does not exist.`);
  const found = installed() ?? installFromApt() ?? installFromPlaywright();
  if (found) return found;
  throw new Error("No browser could be installed. Install Chrome, or set WORDIE_BROWSER to one.");
}

export function findTestBrowser(): string {
  return (!process.env.WORDIE_BROWSER && onPath(SHELL).find(works)) || findBrowser();
}

/** For scripts that drive a browser outside the test runner. */
export function launchBrowser(...flags: string[]): Promise<Browser> {
  return chromium.launch({ executablePath: findBrowser(), args: [...QUIET_FLAGS, ...flags] });
}
