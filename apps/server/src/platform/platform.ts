import type { Coach } from "@wordie/play/coach";
import type { FastifyInstance } from "fastify";
import type { Registry } from "prom-client";
import type { Database, Migrations } from "./database/database.ts";
import type { Log } from "./log.ts";
import type { PastAnswers } from "./past-answers.ts";
import type { Settings } from "./settings.ts";

/** What the server gives each feature. */
export interface Platform {
  settings: Settings;
  database: Database;
  http: FastifyInstance;
  log: Log;
  metrics: Registry;
  coach: Coach;
  pastAnswers: PastAnswers;
  /** The time, in milliseconds. */
  now(): number;
  /** The site's address for other devices, if they can reach it. */
  reachableUrl(): string | undefined;
  /** Runs a job as the server starts, and again after each pause. A failure is logged. */
  every(milliseconds: number, job: (signal: AbortSignal) => Promise<unknown>): void;
  /** Runs as the server stops, while the database is still open. */
  onStop(finish: () => Promise<unknown>): void;
}

export interface Feature {
  /** Name each step `FEATURE-001`, `FEATURE-002` and so on. */
  migrations?: Migrations;
  /** Adds routes and jobs, before the server listens. */
  start(platform: Platform): void | Promise<void>;
}
