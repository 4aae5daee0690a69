image:
  # Build it from the Dockerfile, and push it where your nodes can pull it.
  repository: pawl
  # Default: the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

models:
  # Each is provider/model. The judge defaults to the actor's, and a workspace may name its own.
  actor: ""
  judge: ""
  # A stronger actor, for the round after two without progress.
  recovery: ""
  # Only the controller and the judge get the keys.
  #   anthropic: { apiKey: { secret: model-keys, key: anthropic } }
  #   openai-compatible: { baseUrl: "http://vllm.models.svc:8000/v1" }
  providers: {}

# Admins can add more through the API.
#   - name: shop
#     repository: https://github.com/acme/shop.git
#     credential: { kind: https, token: { secret: shop-git, key: token } }
#     settings: { delivery: branch }
workspaces: []

# Goals that start at set times. Each takes the fields of a new goal.
#   - { name: deps, workspace: shop, cron: 0 3 * * MON, timeZone: Europe/Paris, objective: Update the dependencies }
schedules: []

# Other platforms. Each secret in here is { secret, key }.
integrations:
  # Chat and email. See docs/chat.md.
  #   slack: { botToken: { secret: pawl-slack, key: token }, signingSecret: { secret: pawl-slack, key: signing } }
  #   telegram: { botToken: { secret: pawl-telegram, key: token }, webhookSecret: { secret: pawl-telegram, key: hook } }
  #   discord: { botToken: { secret: pawl-discord, key: token } }
  #   email:
  #     address: pawl@example.com
  #     imap: { host: imap.example.com, password: { secret: pawl-mail, key: password } }
  #     smtp: { host: smtp.example.com, password: { secret: pawl-mail, key: password } }
  # Who may act from them. Everyone else is refused.
  #   - { name: ops, role: operator, workspaces: [shop], slack: U012AB3CD, email: ops@example.com, github: ops }
  people: []
  # For pull requests on a host of your own or over SSH, and to hear of reviews. See docs/pull-requests.md.
  #   - { kind: gitea, url: "https://git.example.com", webhookSecret: { secret: forge, key: webhook } }
  forges: []
  # Told of rounds and stops. See docs/webhooks.md.
  #   - { name: deploys, url: "https://hooks.example.com/pawl", secret: { secret: pawl-webhooks, key: deploys } }
  webhooks: []

# How many goals may run at once. The rest wait, and workspaces share the places fairly.
capacity: 4

# How long the transcripts of a completed or cancelled goal are kept: a number of days, or forever.
transcriptDays: 90

goalRuns:
  enabled: true
  # How long a GoalRun outlives its goal, unless its spec says otherwise.
  ttlSecondsAfterFinished: 604800

gateway:
  replicas: 2
  resources: { requests: { cpu: 50m, memory: 192Mi }, limits: { memory: 1Gi } }
  serviceType: ClusterIP
  # publicUrl: https://pawl.example.com   Default: the Ingress's.
  # requestsPerMinute: 12000
  # oidc:
  #   issuer: https://login.example.com
  #   clientId: pawl
  #   clientSecret: { secret: pawl-oidc, key: client-secret }
  #   groups: [{ group: platform, role: admin }]
controller:
  replicas: 2
  resources: { requests: { cpu: 100m, memory: 256Mi }, limits: { memory: 2Gi } }
verifier:
  replicas: 2
  resources: { requests: { cpu: 50m, memory: 256Mi }, limits: { memory: 2Gi } }
judge:
  replicas: 2
  resources: { requests: { cpu: 50m, memory: 192Mi }, limits: { memory: 1Gi } }

# For the four services. Sandboxes have their own, below.
nodeSelector: {}
tolerations: []
podAnnotations: {}
extraEnv: []

sandbox:
  # Default: RELEASE-sandboxes. It must hold nothing else.
  namespace: ""
  # If you make it yourself, label it pod-security.kubernetes.io/enforce=restricted.
  createNamespace: true
  # The image of a workspace that names none.
  # image: nikolaik/python-nodejs:python3.13-nodejs24
  imagePullPolicy: IfNotPresent
  # These Secrets must be in the sandboxes' namespace.
  imagePullSecrets: []
  # runtimeClassName: gvisor
  nodeSelector: {}
  tolerations: []
  # Each goal's volume.
  # storageClassName: standard
  storageSize: 20Gi
  # What the scheduler sets aside for a sandbox. Its limits are the workspace's `resources`.
  requests: { cpus: 0.1, memoryMiB: 256 }
  # How long a pod may wait for a node and its images, and how long it may live.
  startTimeoutSeconds: 300
  lifetimeSeconds: 86400
  # Drops the NetworkPolicy and the isolation probe. Sandboxes can then reach whatever a pod can.
  openNetwork: false
  proxy:
    replicas: 2
    resources: { requests: { cpu: 50m, memory: 128Mi }, limits: { memory: 512Mi } }

ingress:
  # There is an Ingress if this is set.
  host: ""
  className: ""
  tlsSecret: ""
  annotations: {}

postgres:
  # With a URL, the bundled single-node server is left out.
  # url: { secret: pawl-database, key: url }
  image: postgres:17-bookworm
  # The image's own user.
  user: 999
  storageSize: 20Gi
  storageClassName: ""
  resources: { requests: { cpu: 100m, memory: 256Mi }, limits: { memory: 2Gi } }

nats:
  # With a URL, the bundled single-node server is left out. The other must have JetStream.
  # url: { secret: pawl-nats, key: url }
  image: nats:2.11
  resources: { requests: { cpu: 20m, memory: 32Mi }, limits: { memory: 256Mi } }

secrets:
  # Set to false where Helm cannot read the cluster, as under Argo CD, and make RELEASE-secrets yourself.
  create: true

# For models, git, sandboxes, sign-in and integrations alike.
network:
  # A URL. If it holds a password, name a Secret's key in its place: { secret: pawl-proxy, key: url }
  # proxy: http://proxy.example.com:3128
  noProxy: []
  # Trusted besides the public authorities.
  caBundle:
    configMap: ""
    key: ca.crt

telemetry:
  logLevel: info
  # Traces go here, over OTLP/HTTP. Other OTEL_* variables go in extraEnv.
  otlpEndpoint: ""
  # Needs the Prometheus Operator. Without it, pods carry prometheus.io annotations.
  podMonitor:
    enabled: false
    labels: {}
