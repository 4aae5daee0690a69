{{- $team := include "pawl.team" . | fromJson }}
{{- range $service := list "gateway" "controller" "verifier" "judge" }}
{{- with $ }}
{{- $name := printf "%s-%s" (include "pawl.fullname" .) $service }}
{{- $values := get .Values $service }}
{{- $selector := include "pawl.componentLabels" (list . $service) }}
{{- $runsSandboxes := has $service (list "controller" "verifier") }}
{{- $isGateway := eq $service "gateway" }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ $name }}
  labels: {{- include "pawl.labels" . | nindent 4 }}
automountServiceAccountToken: {{ $runsSandboxes }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
  labels: {{- include "pawl.labels" . | nindent 4 }}
spec:
  replicas: {{ $values.replicas }}
  selector:
    matchLabels: {{- $selector | nindent 6 }}
  strategy:
    rollingUpdate: { maxUnavailable: 0 }
  template:
    metadata:
      labels: {{- $selector | nindent 8 }}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "7295"
        {{- with .Values.podAnnotations }}{{ toYaml . | nindent 8 }}{{ end }}
    spec:
      serviceAccountName: {{ $name }}
      enableServiceLinks: false
      imagePullSecrets: {{ toJson .Values.imagePullSecrets }}
      nodeSelector: {{ toJson .Values.nodeSelector }}
      tolerations: {{ toJson .Values.tolerations }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- $selector | nindent 14 }}
      securityContext: {{- include "pawl.podSecurity" 1000 | nindent 8 }}
      containers:
        - name: {{ $service }}
          image: {{ include "pawl.image" . | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args: [serve, --service, {{ $service }}]
          env:
            {{- include "pawl.backendEnv" . | nindent 12 }}
            {{- include "pawl.networkEnv" . | nindent 12 }}
            - { name: PAWL_LOG_LEVEL, value: {{ .Values.telemetry.logLevel }} }
            {{- if $runsSandboxes }}
            - { name: PAWL_KUBERNETES, value: {{ include "pawl.sandboxOptions" . | quote }} }
            {{- include "pawl.secretEnv" (list . "PAWL_TICKET_SECRET" "ticket-secret") | nindent 12 }}
            {{- end }}
            {{- with .Values.telemetry.otlpEndpoint }}
            - { name: OTEL_EXPORTER_OTLP_ENDPOINT, value: {{ quote . }} }
            {{- end }}
            {{- if ne $service "verifier" }}
            {{- include "pawl.modelNamesEnv" . | nindent 12 }}
            {{- end }}
            {{- if has $service (list "controller" "judge") }}
            {{- include "pawl.modelKeysEnv" . | nindent 12 }}
            {{- end }}
            {{- if eq $service "controller" }}
            - { name: PAWL_CAPACITY, value: {{ .Values.capacity | int | quote }} }
            - { name: PAWL_TRANSCRIPT_DAYS, value: {{ quote .Values.transcriptDays }} }
            {{- if .Values.goalRuns.enabled }}
            - name: PAWL_GOAL_RUNS
              value: {{ set (omit .Values.goalRuns "enabled") "namespace" .Release.Namespace | toJson | quote }}
            {{- end }}
            {{- end }}
            {{- if $isGateway }}
            {{- include "pawl.secretEnv" (list . "PAWL_ADMIN_TOKEN" "admin-token") | nindent 12 }}
            {{- if .Values.network.proxy }}
            {{- /* The clients of OpenID Connect and of chat use `fetch`, which otherwise goes around the proxy. */}}
            - { name: NODE_USE_ENV_PROXY, value: "1" }
            {{- end }}
            {{- with dig "oidc" "clientSecret" nil $values }}
            {{- include "pawl.envFrom" (list "PAWL_OIDC_CLIENT_SECRET" .) | nindent 12 }}
            {{- end }}
            {{- /* Kubernetes would expand $(NAME) in a workspace's commands, and reads $$ as $. */}}
            - { name: PAWL_TEAM, value: {{ toJson $team.settings | replace "$" "$$" | quote }} }
            {{- end }}
            {{- with .Values.extraEnv }}{{ toYaml . | nindent 12 }}{{ end }}
          ports:
            - { name: http, containerPort: 7295 }
          startupProbe: { httpGet: { path: /healthz, port: http }, periodSeconds: 1, failureThreshold: 300 }
          readinessProbe: { httpGet: { path: /readyz, port: http }, periodSeconds: 5, timeoutSeconds: 5 }
          livenessProbe: { httpGet: { path: /healthz, port: http }, timeoutSeconds: 5, failureThreshold: 6 }
          {{- if $isGateway }}
          # Requests keep coming until every node has heard that the pod is leaving.
          lifecycle: { preStop: { sleep: { seconds: 3 } } }
          {{- end }}
          resources: {{ toJson $values.resources }}
          securityContext: {{- include "pawl.containerSecurity" . | nindent 12 }}
          volumeMounts:
            - { name: cache, mountPath: /var/lib/pawl }
            - { name: tmp, mountPath: /tmp }
            {{- if and $isGateway $team.files }}
            - { name: secrets, mountPath: /etc/pawl/secrets, readOnly: true }
            {{- end }}
            {{- include "pawl.caMount" . | nindent 12 }}
      volumes:
        - { name: cache, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
        {{- if and $isGateway $team.files }}
        - name: secrets
          projected:
            sources:
              {{- range $path, $source := $team.files }}
              - secret:
                  name: {{ quote $source.secret }}
                  items: [{ key: {{ quote $source.key }}, path: {{ quote $path }} }]
              {{- end }}
        {{- end }}
        {{- include "pawl.caVolume" . | nindent 8 }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ $name }}
  labels: {{- include "pawl.labels" . | nindent 4 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{- $selector | nindent 6 }}
{{- end }}
{{- end }}
