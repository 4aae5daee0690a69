{{- if not .Values.nats.url }}
{{- $selector := include "pawl.componentLabels" (list . "nats") }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "pawl.fullname" . }}-nats
  labels: {{- include "pawl.labels" . | nindent 4 }}
spec:
  # Two servers at once would not hear each other.
  strategy: { type: Recreate }
  selector:
    matchLabels: {{- $selector | nindent 6 }}
  template:
    metadata:
      labels: {{- $selector | nindent 8 }}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      imagePullSecrets: {{ toJson .Values.imagePullSecrets }}
      nodeSelector: {{ toJson .Values.nodeSelector }}
      tolerations: {{ toJson .Values.tolerations }}
      securityContext: {{- include "pawl.podSecurity" 1000 | nindent 8 }}
      containers:
        - name: nats
          image: {{ .Values.nats.image | quote }}
          imagePullPolicy: IfNotPresent
          args: [--jetstream, --store_dir, /data, --http_port, "8222", --auth, $(NATS_TOKEN)]
          env: {{- include "pawl.secretEnv" (list . "NATS_TOKEN" "nats-token") | nindent 12 }}
          ports: [{ containerPort: 4222 }]
          readinessProbe: { httpGet: { path: /healthz, port: 8222 }, periodSeconds: 2, timeoutSeconds: 5 }
          resources: {{ toJson .Values.nats.resources }}
          securityContext: {{- include "pawl.containerSecurity" . | nindent 12 }}
          volumeMounts: [{ name: data, mountPath: /data }]
      # Whatever NATS loses, the controllers send again from Postgres.
      volumes: [{ name: data, emptyDir: {} }]
---
{{ include "pawl.backendService" (list . "nats" 4222) }}
{{- end }}
