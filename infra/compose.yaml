# A team's server on one machine, with sandboxes as Docker containers. See docs/kubernetes.md.
name: pawl

x-service: &service
  image: ${PAWL_IMAGE:-pawl:local}
  pull_policy: never
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  tmpfs: [/tmp]
  volumes: [/var/lib/pawl]
  depends_on: [postgres, nats]
  healthcheck:
    test: [CMD, node, --eval, "fetch('http://127.0.0.1:7295/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
    start_period: 2m
    interval: 10s

# Whoever holds the socket is root on the machine, so only the two services that start sandboxes do.
x-sandboxes: &sandboxes
  group_add: ["${DOCKER_GID:?Set it to the group of the Docker socket, or to 0 under Docker Desktop.}"]
  volumes: [/var/lib/pawl, "${DOCKER_SOCKET:-/var/run/docker.sock}:/var/run/docker.sock"]

x-backends: &backends
  PAWL_SECRET: ${PAWL_SECRET:?Set it to 32 or more random letters and digits, and keep it.}
  PAWL_DATABASE_URL: postgres://pawl:${POSTGRES_PASSWORD}@postgres/pawl
  PAWL_NATS_URL: nats://${NATS_TOKEN}@nats
  PAWL_RELAY_IMAGE: ${PAWL_IMAGE:-pawl:local}

x-model-names: &model-names
  PAWL_MODEL: ${PAWL_MODEL:?Set it to provider/model.}
  PAWL_JUDGE_MODEL:

x-model-keys: &model-keys
  PAWL_BASE_URL:
  PAWL_API_KEY:
  PAWL_JUDGE_BASE_URL:
  PAWL_JUDGE_API_KEY:

services:
  gateway:
    <<: *service
    build: ..
    command: [serve, --service, gateway]
    ports: ["127.0.0.1:${PAWL_PORT:-7296}:7295"]
    environment:
      <<: [*backends, *model-names]
      PAWL_ADMIN_TOKEN: ${PAWL_ADMIN_TOKEN:?Set it to 32 or more random letters and digits.}
      PAWL_TEAM:

  controller:
    <<: [*sandboxes, *service]
    command: [serve, --service, controller]
    environment:
      <<: [*backends, *model-names, *model-keys]
      PAWL_CAPACITY:

  verifier:
    <<: [*sandboxes, *service]
    command: [serve, --service, verifier]
    environment: *backends

  judge:
    <<: *service
    command: [serve, --service, judge]
    environment:
      <<: [*backends, *model-names, *model-keys]

  postgres:
    image: ${POSTGRES_IMAGE:-postgres:17-bookworm}
    restart: unless-stopped
    environment:
      POSTGRES_USER: pawl
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it to random letters and digits, and keep it.}
    volumes: ["database:/var/lib/postgresql/data"]

  nats:
    image: ${NATS_IMAGE:-nats:2.11}
    restart: unless-stopped
    command: [--jetstream, --auth, "${NATS_TOKEN:?Set it to random letters and digits.}"]

volumes:
  database:
