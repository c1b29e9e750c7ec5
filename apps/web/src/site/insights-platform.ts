import type { InsightsPlatform } from "@wordie/play/insights";
import { gradeCache } from "../storage/grade-cache.ts";
import { room } from "./room.ts";

/** All that the site supplies for insights and practice. */
export const platform: InsightsPlatform = { ...room, cache: gradeCache };
