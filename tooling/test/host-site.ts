import { hostForTests } from "../../apps/web/test/support/host.ts";
import { LEFT_OUT } from "./browsers/installed.ts";
import { builtSite } from "./support/checkout.ts";

export default async function hostSite(): Promise<() => Promise<void>> {
  const close = await hostForTests(await builtSite());
  return async () => {
    await close();
    for (const sentence of LEFT_OUT) console.error(`\n${sentence}`);
  };
}
