/**
 * Opens the instructions on a first visit to a game. Its source is also put in the page, to run
 * before any script has loaded, so it must use nothing from outside itself.
 */
export function welcome(name: string): void {
  const dialog = document.querySelector<HTMLDialogElement>("#instructions");
  if (!dialog || dialog.dataset.offered) return;
  dialog.dataset.offered = "true";
  try {
    const seen = localStorage.getItem("wordie:welcomed") ?? "";
    if (seen.includes(name)) return;
    localStorage.setItem("wordie:welcomed", `${seen} ${name}`);
  } catch {
    // Without storage, every visit is the first.
  }
  dialog.showModal();
}
