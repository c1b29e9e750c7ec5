export { type Host, serve } from "../../scripts/server.ts";
