FROM node:26-slim AS build
WORKDIR /source
COPY . .
# npm's prepare step bundles the site. chmod undoes the umask of the clone, which copied files inherit.
RUN npm ci --include=dev --no-audit --no-fund && chmod -R a+rX package.json dist

FROM node:26-slim
WORKDIR /app
COPY --from=build /source/package.json ./
COPY --from=build /source/dist ./dist
ENV NODE_ENV=production PORT=8000 DATA_DIR=/data
RUN install -d -o node -g node -m 700 /data /backups \
  && ln -s /app/dist/cli.js /usr/local/bin/empire-vs-rebellion
USER node
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=5s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["empire-vs-rebellion"]
CMD ["serve"]
