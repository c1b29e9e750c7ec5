import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { expect } from "@playwright/test";
import { freePort } from "../support/free-port.ts";
import type { BrowserLaunch, Driver } from "./driver.ts";

/** WebDriver's names for these keys. */
const [ENTER, CONTROL] = ["\uE007", "\uE009"];

const down = (value: string) => ({ type: "keyDown", value });
const up = (value: string) => ({ type: "keyUp", value });

/** One command of the WebDriver protocol. */
async function send(url: string, body?: object, method = "POST") {
  // The driver never answers for a browser that has died.
  const signal = AbortSignal.timeout(45_000);
  const response = await fetch(url, { method, signal, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error} ${value.message}`);
  return value;
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
async function startScreen() {
  // By default it restarts when its last client leaves, and refuses any that comes meanwhile.
  const args = ["-noreset", "-displayfd", "3", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"];
  const screen = spawn("Xvfb", args, { stdio: ["ignore", "ignore", "ignore", "pipe"] });
  const [number] = await once(screen.stdio[3] as Readable, "data");
  return { screen, display: `:${`${number}`.trim()}` };
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, "exit");
}

export async function launchWebKit({ home, proxyPort }: BrowserLaunch): Promise<Driver> {
  const { screen, display } = await startScreen();
  const port = await freePort();
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: display, NO_AT_BRIDGE: "1" };
  const server = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  const stopBoth = () => stop(server).then(() => stop(screen));

  const [root, address] = [`http://127.0.0.1:${port}`, `127.0.0.1:${proxyPort}`];
  const proxy = {
    proxyType: "manual",
    httpProxy: address,
    sslProxy: address,
    noProxy: ["127.0.0.1"],
  };
  const { sessionId } = await expect(() => send(`${root}/status`, undefined, "GET"))
    .toPass({ timeout: 30_000 })
    .then(() => send(`${root}/session`, { capabilities: { alwaysMatch: { proxy } } }))
    .catch((error) => stopBoth().then(() => Promise.reject(error)));

  const session = `${root}/session/${sessionId}`;
  const find = async (using: string, value: string) =>
    `${session}/element/${Object.values(await send(`${session}/element`, { using, value }))[0]}`;
  const press = (actions: object[]) =>
    send(`${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
  return {
    open: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    evaluate: (expression) =>
      send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    type: (text) => press([...text.replaceAll("\n", ENTER)].flatMap((key) => [down(key), up(key)])),
    paste: () => press([down(CONTROL), down("v"), up("v"), up(CONTROL)]),
    click: async (xpath) => send(`${await find("xpath", xpath)}/click`, {}),
    choose: async (text) =>
      send(`${await find("css selector", "input[type=file]")}/value`, { text }),
    close: () => send(session, undefined, "DELETE").finally(stopBoth),
  };
}
