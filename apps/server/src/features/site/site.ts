import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import staticFiles from "@fastify/static";
import type { FastifyReply } from "fastify";
import { PAST_ANSWERS_FILE } from "../../platform/past-answers.ts";
import type { Feature } from "../../platform/platform.ts";

/** Each page's file, by the path that it is asked for with. */
function pagesIn(folder: string): Map<string, string> {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const pages = files.filter((file) => file.endsWith(".html"));
  return new Map(pages.map((file) => [`/${file.replaceAll(sep, "/")}`, join(folder, file)]));
}

/** The built site, as a static host would serve it, but that its pages say there is a server. */
export const site: Feature = {
  async start(platform) {
    const { http, settings, log, pastAnswers } = platform;
    const { siteFolder, basePath } = settings;
    if (!existsSync(join(siteFolder, "index.html"))) return log.warn("there is no site to serve");

    const pages = pagesIn(siteFolder);
    // So a page knows without asking, and playing alone makes no request.
    const mark = `<meta name="wordie-server" content="${basePath}/"/>`;
    async function sendPage(reply: FastifyReply, file: string | undefined) {
      const page = file ? await readFile(file, "utf8") : "";
      reply.type("text/html; charset=utf-8").header("cache-control", "no-cache");
      return reply.send(page.replace("</head>", `${mark}</head>`));
    }

    http.get(`/${PAST_ANSWERS_FILE}`, async (_, reply) => {
      reply.header("cache-control", "no-cache");
      return (await pastAnswers.read()) ?? { day: null, words: [] };
    });

    await http.register(staticFiles, { root: siteFolder, serve: false, preCompressed: true });
    http.get<{ Params: { "*": string } }>("/*", (request, reply) => {
      const path = `/${request.params["*"]}`;
      const { originalUrl } = request;
      if (path.startsWith("/api/")) return reply.callNotFound();
      if (!originalUrl.startsWith(`${basePath}/`)) return reply.redirect(`${basePath}/`);
      const page = pages.get(path.endsWith("/") ? `${path}index.html` : path);
      if (page) return sendPage(reply, page);
      if (pages.has(`${path}/index.html`)) {
        return reply.redirect(`${basePath}${path}/${/\?.*/.exec(originalUrl)?.[0] ?? ""}`);
      }
      if (!/\.\w+$/.test(path)) return sendPage(reply.code(404), pages.get("/404.html"));
      // These files have their content's hash in their names.
      const immutable = path.startsWith("/_next/static/");
      return reply.sendFile(path, { immutable, maxAge: immutable ? "1y" : 0 });
    });
  },
};
