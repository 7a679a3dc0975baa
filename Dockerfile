FROM node:20-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN mkdir /packed && npm pack --silent --pack-destination /packed

# The lockfile's versions, without what only the build needs.
FROM node:20-bookworm-slim AS packages
WORKDIR /opt/houselights
COPY . /source
RUN cd /source \
  && npm ci --omit=dev --ignore-scripts --workspaces=false \
  && mv node_modules /opt/houselights/
COPY --from=build /packed /packed
RUN tar -xzf /packed/houselights-*.tgz --strip-components=1

FROM node:20-bookworm-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates ffmpeg \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node /data \
  && ln -s /opt/houselights/apps/server/bin.cjs /usr/local/bin/houselights
COPY --from=packages /opt/houselights /opt/houselights
USER node
WORKDIR /data
ENV HOUSELIGHTS_MODE=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
EXPOSE 3000 1935
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["houselights"]
CMD ["start"]
