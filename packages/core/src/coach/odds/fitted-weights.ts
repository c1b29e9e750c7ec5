// Written by tooling/fit-odds.ts, from 1889 answers up to 2026-08-21.
import type { Model } from "./model.ts";

export const FITTED: Model = {
  repeats: 0.078,
  appeal: {
    commonSecret: 1000,
    knownSecret: 830,
    plainSecret: 500,
    otherSecret: 200,
    wellKnown: 45,
    spoken: 20,
    rare: 1.2,
    obscure: 0.55,
    inflected: 0.18,
  },
};
