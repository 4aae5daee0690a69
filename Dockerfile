ARG BASE_IMAGE=node:24-bookworm-slim

FROM ${BASE_IMAGE} AS build
WORKDIR /src
COPY package.json ./
RUN npm install --global --loglevel=error "$(node --print "require('./package.json').packageManager")"
COPY . .
RUN --mount=type=cache,target=/var/cache/pnpm \
    pnpm install --frozen-lockfile --store-dir /var/cache/pnpm --reporter=append-only \
 && node scripts/build.js

FROM ${BASE_IMAGE}
RUN apt-get update \
 && apt-get install --yes --no-install-recommends ca-certificates git openssh-client tini \
 && rm -rf /var/lib/apt/lists/* \
 && install --directory --owner 1000 --group 1000 /var/lib/pawl \
 && ln --symbolic /opt/pawl/bin/pawl.js /usr/local/bin/pawl
COPY --from=build /src/package.json /src/LICENSE /opt/pawl/
COPY --from=build /src/bin /opt/pawl/bin
COPY --from=build /src/dist /opt/pawl/dist
ENV NODE_ENV=production PAWL_HOME=/var/lib/pawl XDG_CACHE_HOME=/var/lib/pawl/cache
USER 1000:1000
# Git leaves orphans, which Node as process 1 would never reap.
ENTRYPOINT ["tini", "--", "pawl"]
CMD ["--help"]
