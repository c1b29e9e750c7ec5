export { default } from "@wordie/config/vitest";
