import { Notice } from "../../ui/notice.tsx";
import type { Report } from "./backup.ts";

export function Reported({ done, problems }: Report) {
  return (
    <>
      {done && <Notice>{done}</Notice>}
      {problems.length > 0 && <Notice problem>{problems.join(" ")}</Notice>}
    </>
  );
}
