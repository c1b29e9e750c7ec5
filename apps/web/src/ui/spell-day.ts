export { spellDay } from "@wordie/messages";
