{{- if not .Values.postgres.url }}
{{- $name := printf "%s-postgres" (include "pawl.fullname" .) }}
{{- $selector := include "pawl.componentLabels" (list . "postgres") }}
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ $name }}
  labels: {{- include "pawl.labels" . | nindent 4 }}
spec:
  serviceName: {{ $name }}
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
      securityContext: {{- include "pawl.podSecurity" (int .Values.postgres.user) | nindent 8 }}
      containers:
        - name: postgres
          image: {{ .Values.postgres.image | quote }}
          imagePullPolicy: IfNotPresent
          # Each replica of a service opens up to ten connections, and a rollout adds replicas.
          args: [postgres, -c, max_connections=300]
          env:
            - { name: POSTGRES_USER, value: pawl }
            - { name: POSTGRES_DB, value: pawl }
            - { name: PGDATA, value: /data/postgres }
            {{- include "pawl.secretEnv" (list . "POSTGRES_PASSWORD" "postgres-password") | nindent 12 }}
          ports: [{ containerPort: 5432 }]
          readinessProbe:
            exec: { command: [pg_isready, --quiet, --host, 127.0.0.1, --username, pawl] }
            periodSeconds: 2
            timeoutSeconds: 10
          resources: {{ toJson .Values.postgres.resources }}
          securityContext: {{- include "pawl.containerSecurity" . | nindent 12 }}
          volumeMounts:
            - { name: data, mountPath: /data }
            - { name: run, mountPath: /var/run/postgresql }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: run, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
  # Helm does not own this claim, so uninstalling leaves it.
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        {{- with .Values.postgres.storageClassName }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources: { requests: { storage: {{ .Values.postgres.storageSize | quote }} } }
---
{{ include "pawl.backendService" (list . "postgres" 5432) }}
{{- end }}
