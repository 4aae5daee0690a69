{{- if .Values.telemetry.podMonitor.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: {{ include "pawl.fullname" . }}
  labels:
    {{- include "pawl.labels" . | nindent 4 }}
    {{- with .Values.telemetry.podMonitor.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  selector:
    matchLabels: {{- include "pawl.selectorLabels" . | nindent 6 }}
  podMetricsEndpoints: [{ port: http }]
{{- end }}
