/** The secrets of a theme or of the easy level, by the name that a game stores, as `food-easy`. */
export async function loadTheme(list: string): Promise<string[] | undefined> {
  const { default: modules } = await import("../generated/themes.js");
  const { default: lists = {} } = (await modules.en?.()) ?? {};
  return Object.hasOwn(lists, list) ? lists[list]?.split(" ") : undefined;
}
