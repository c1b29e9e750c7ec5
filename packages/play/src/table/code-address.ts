/**
 * What follows a page's path to open a code. One of version 1 keeps the address that it has always
 * had. Any other goes in the fragment, which a browser never sends to the host.
 */
export function addressOfCode(code: string): string {
  return `${code.startsWith("1") ? "?" : "#"}challenge=${code}`;
}
