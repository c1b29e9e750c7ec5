import { existsSync } from "node:fs";
import { hostForTests } from "../../apps/web/test/support/host.ts";
import { LEFT_OUT } from "./browsers/installed.ts";
import { SITE } from "./support/checkout.ts";

export default async function hostSite(): Promise<() => Promise<void>> {
  if (!existsSync(SITE)) throw new Error(`There is no ${SITE}. Run \`npx pnpm@10 build\`.`);
  const close = await hostForTests(SITE);
  return async () => {
    await close();
    for (const sentence of LEFT_OUT) console.error(`\n${sentence}`);
  };
}
