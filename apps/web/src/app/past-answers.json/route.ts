export const dynamic = "force-static";

/** The build writes this file. No script holds its words, so a host may replace it. */
export function GET(): Response {
  return new Response(process.env.PAST_ANSWERS, {
    headers: { "content-type": "application/json" },
  });
}
