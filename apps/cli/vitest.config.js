export { default } from "@wordie/tooling/vitest";
