# A sandbox image made only of official parts, for amd64 and arm64: Node, pnpm, Python with venv, a compiler and git.
ARG BASE_IMAGE=node:24-bookworm-slim
FROM ${BASE_IMAGE}
RUN apt-get update \
 && apt-get install --yes --no-install-recommends \
      build-essential ca-certificates curl git pkg-config procps python-is-python3 python3-dev python3-pip python3-venv \
 && rm -rf /var/lib/apt/lists/* \
 && npm install --global --loglevel=error pnpm@12 \
 && npm cache clean --force
USER 1000:1000
