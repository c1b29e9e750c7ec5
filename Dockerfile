# The server, with the site in it. docs/hosting.md says how to run it.
FROM docker.io/library/node:22-slim AS build
WORKDIR /source
COPY . .
# The server fetches the past answers as it runs.
ENV WORDIE_OFFLINE=1
RUN npx --yes pnpm@10 install --frozen-lockfile \
 && npx --yes pnpm@10 build --filter=@wordie/server \
 && cd apps/server && npx --yes pnpm@10 pack --out /wordie-server.tgz

FROM docker.io/library/node:22-slim
COPY --from=build /wordie-server.tgz /tmp/
RUN npm install --global /tmp/wordie-server.tgz && install -d -o node -g node /data
USER node
ENV HOST=0.0.0.0 PORT=3000 WORDIE_HOME=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["wordie-server"]
