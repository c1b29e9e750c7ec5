import { builtSite, hostForTests } from "../../apps/web/test/support/host.ts";

export default function hostSite(): Promise<() => Promise<void>> {
  return hostForTests(builtSite());
}
