import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { testBuild } from "../../../apps/web/test/support/build-site.ts";

export const ROOT = resolve(fileURLToPath(new URL("../../..", import.meta.url)));

/** The built checkout to capture, or to hold to a capture: this one unless another is named. */
export const CHECKOUT = resolve(process.env.WORDIE_CHECKOUT || ROOT);

/** The site of the checkout that is named, or a build of this one that the site's own tests share. */
export async function builtSite(): Promise<string> {
  return CHECKOUT === ROOT ? testBuild("no-past-answers") : join(CHECKOUT, "apps", "web", "out");
}
