/** The language that the messages are in now. Only `translate` changes it. */
export const speaking = { language: "en" };

/** For `Intl`. English dates have the day first, as the other languages' do. */
export function locale(): string {
  return speaking.language === "en" ? "en-GB" : speaking.language;
}
