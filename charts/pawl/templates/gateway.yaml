{{- $name := include "pawl.fullname" . }}
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  labels: {{- include "pawl.labels" . | nindent 4 }}
spec:
  type: {{ .Values.gateway.serviceType }}
  selector: {{- include "pawl.componentLabels" (list . "gateway") | nindent 4 }}
  ports: [{ name: http, port: 80, targetPort: http }]
{{- with .Values.ingress }}
{{- if .host }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ $name }}
  labels: {{- include "pawl.labels" $ | nindent 4 }}
  annotations: {{ toJson .annotations }}
spec:
  {{- with .className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- if .tlsSecret }}
  tls: [{ hosts: [{{ quote .host }}], secretName: {{ quote .tlsSecret }} }]
  {{- end }}
  rules:
    - host: {{ quote .host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: {{ $name }}, port: { name: http } } }
{{- end }}
{{- end }}
