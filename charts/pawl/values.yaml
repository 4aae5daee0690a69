image:
  # Build it from the Dockerfile, and push it where your nodes can pull it.
  repository: pawl
  # Default: the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

secrets:
  create: true

network:
  proxy: ""
  noProxy: []
  caBundle:
    configMap: ""
    key: ca.crt
