import { spawn } from "node:child_process";
import { t } from "./translator.ts";

type Tool = readonly [command: string, ...args: string[]];

/** PowerShell can take some seconds to start. */
const PATIENCE = 5000;

/**
 * clip.exe guesses the encoding of its input, and copies a byte-order mark along with the text.
 * PowerShell reads its input in the console's code page, so it is given base64.
 */
const POWERSHELL: Tool = [
  "powershell.exe",
  "-NoProfile",
  "-NonInteractive",
  "-Command",
  "Set-Clipboard -Value ([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String([Console]::In.ReadToEnd())))",
];

const base64Of = (text: string) => Buffer.from(text).toString("base64");

function toolsHere(): Tool[] {
  const { SSH_CONNECTION, WAYLAND_DISPLAY, DISPLAY, WSL_DISTRO_NAME } = process.env;
  // Over SSH a tool would fill the far machine's clipboard.
  if (SSH_CONNECTION) return [];
  if (process.platform === "darwin") return [["pbcopy"]];
  if (process.platform === "win32" || WSL_DISTRO_NAME) return [POWERSHELL];
  const x11: Tool[] = [
    ["xclip", "-selection", "clipboard"],
    ["xsel", "--clipboard", "--input"],
  ];
  return [...(WAYLAND_DISPLAY ? [["wl-copy"] as const] : []), ...(DISPLAY ? x11 : [])];
}

function pipeTo([command, ...args]: Tool, text: string): Promise<boolean> {
  return new Promise((resolve) => {
    // pbcopy reads the locale's encoding.
    const env = command === "pbcopy" ? { ...process.env, LC_ALL: "en_US.UTF-8" } : process.env;
    const tool = spawn(command, args, { stdio: ["pipe", "ignore", "ignore"], env });
    const timer = setTimeout(() => tool.kill(), PATIENCE).unref();
    tool.on("error", () => resolve(false));
    tool.on("exit", (status) => {
      clearTimeout(timer);
      resolve(status === 0);
    });
    tool.stdin.on("error", () => resolve(false));
    tool.stdin.end(command === POWERSHELL[0] ? base64Of(text) : text);
  });
}

/** Copies text with the platform's tool, or else asks the terminal to, and says what was done. */
export async function copy(text: string): Promise<string> {
  for (const tool of toolsHere()) {
    if (await pipeTo(tool, text)) return t.terminal.clipboard.copied();
  }
  if (!process.stdout.isTTY) return t.terminal.clipboard.none();
  // OSC 52. A terminal never says whether it obeyed.
  process.stdout.write(`\x1b]52;c;${base64Of(text)}\x07`);
  return t.terminal.clipboard.sent();
}

/** An address within the site, if `WORDIE_SITE_URL` says where that is. */
export function siteLink(relative: string): string | undefined {
  const site = process.env.WORDIE_SITE_URL?.trim() ?? "";
  if (!/^https?:/i.test(site) || !URL.canParse(site)) return undefined;
  const root = new URL(site);
  if (!root.pathname.endsWith("/")) root.pathname += "/";
  return new URL(relative, root).href;
}
