import { type Coded, coded } from "../coded.ts";

const CAUSES = {
  EACCES: "permission-denied",
  EPERM: "permission-denied",
  EROFS: "disk-read-only",
  ENOSPC: "disk-full",
  ENOTDIR: "not-a-folder",
  EEXIST: "not-a-folder",
  ELOOP: "link-loop",
  ECONNREFUSED: "connection-refused",
  ECONNRESET: "connection-dropped",
  UND_ERR_SOCKET: "connection-dropped",
  ENOTFOUND: "no-such-host",
  EAI_AGAIN: "lookup-failed",
} as const;

/** A system error's innermost cause, in a few words. */
export function rootCause(error: unknown): Coded | string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause instanceof Error) return rootCause(error.cause);
  const known = CAUSES[systemCode(error) as keyof typeof CAUSES];
  return known ? coded(known) : error.message.slice(0, 200).trim().replace(/\.$/, "");
}

export function systemCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}
