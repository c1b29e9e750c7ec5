import type { Desk } from "@wordie/play/learning";
import { gradeCache } from "../storage/grade-cache.ts";
import { room } from "./room.ts";

/** All that the site supplies for insights and practice. */
export const desk: Desk = { ...room, cache: gradeCache };
