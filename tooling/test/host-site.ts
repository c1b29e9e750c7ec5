import { join } from "node:path";
import { builtSite, hostForTests } from "../../apps/web/test/support/host.ts";
import { CHECKOUT, ROOT } from "./support/checkout.ts";

export default function hostSite(): Promise<() => Promise<void>> {
  return hostForTests(CHECKOUT === ROOT ? builtSite() : join(CHECKOUT, "apps", "web", "out"));
}
