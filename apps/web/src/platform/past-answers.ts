/** The build writes them in here. A module of their own keeps them out of games that need none. */
export const words = process.env.PAST_ANSWERS?.split(" ");

/** Those whose day is known, by day. */
export const days: Record<string, string> = JSON.parse(process.env.PAST_ANSWERS_BY_DAY ?? "{}");
