{{- if .Values.sandbox.createNamespace }}
apiVersion: v1
kind: Namespace
metadata:
  name: {{ include "pawl.sandboxNamespace" . }}
  labels:
    {{- include "pawl.labels" . | nindent 4 }}
    pod-security.kubernetes.io/enforce: restricted
{{- end }}
