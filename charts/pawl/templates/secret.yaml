{{- if .Values.secrets.create }}
{{- $name := printf "%s-secrets" (include "pawl.fullname" .) }}
{{- $before := (lookup "v1" "Secret" .Release.Namespace $name).data | default dict }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ $name }}
  labels: {{- include "pawl.labels" . | nindent 4 }}
  annotations:
    # The database outlives the release, and cannot be read without these.
    helm.sh/resource-policy: keep
data:
  {{- range list "secret" "ticket-secret" "admin-token" "postgres-password" "nats-token" }}
  {{- /* NATS reads a value that starts with a digit as a number. */}}
  {{ . }}: {{ get $before . | default (print (randAlpha 1) (randAlphaNum 42) | b64enc) }}
  {{- end }}
{{- end }}
