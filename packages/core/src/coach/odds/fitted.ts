// Written by tooling/fit-odds.ts, from 1889 answers up to 2026-08-21.
import type { Model } from "./model.ts";

export const FITTED: Model = {
  repeats: 0.078,
  appeal: {
    commonSecret: 1000,
    plainSecret: 690,
    otherSecret: 350,
    wellKnown: 55,
    spoken: 21,
    rare: 6.5,
    obscure: 0.97,
    inflected: 0.39,
  },
};
