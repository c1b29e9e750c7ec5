/** The same drawing as app/icon.svg, inline so that it needs no request and follows the theme. */
export function Logo() {
  return (
    <svg viewBox="0 0 64 64" width="32" height="32" aria-hidden>
      <path
        fill="var(--accent)"
        d="M26 4h26a6 6 0 0 1 6 6v30a22 22 0 0 1-22 22H8a6 6 0 0 1-6-6V28A24 24 0 0 1 26 4z"
      />
      <path
        fill="none"
        stroke="var(--paper)"
        strokeLinecap="round"
        strokeLinejoin="round"
        strokeWidth="6.5"
        d="m14 27 7 20 9-16 9 16 6-17"
      />
      <circle cx="50" cy="14" r="11" fill="var(--elsewhere)" />
    </svg>
  );
}
