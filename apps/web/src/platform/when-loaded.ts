/** Runs a job once the page has all that its first guess needs. Returns a way to stop waiting. */
export function whenLoaded(job: () => void, lookEvery = 500): () => void {
  const looking = setInterval(() => {
    if (document.readyState !== "complete" || document.querySelector("[aria-busy=true]")) return;
    clearInterval(looking);
    job();
  }, lookEvery);
  return () => clearInterval(looking);
}
