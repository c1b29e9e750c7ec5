import type { Report } from "../site/backup.ts";
import { Notice } from "../ui/notice.tsx";

export function Reported({ done, problems }: Report) {
  return (
    <>
      {done && <Notice>{done}</Notice>}
      {problems.length > 0 && <Notice problem>{problems.join(" ")}</Notice>}
    </>
  );
}
