/** The picture on the clipboard, or else its text. Nothing, if the browser or the player says no. */
export async function copied(): Promise<Blob | string | undefined> {
  try {
    const [item] = await navigator.clipboard.read();
    if (item?.types.includes("image/png")) return await item.getType("image/png");
    return await (await item?.getType("text/plain"))?.text();
  } catch {
    return undefined;
  }
}
