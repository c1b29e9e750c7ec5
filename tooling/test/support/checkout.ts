import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = resolve(fileURLToPath(new URL("../../..", import.meta.url)));

/** The built checkout to capture, or to hold to a capture: this one unless another is named. */
export const CHECKOUT = resolve(process.env.WORDIE_CHECKOUT || ROOT);

export const SITE = join(CHECKOUT, "apps", "web", "out");
