{{- if not .Values.sandbox.openNetwork }}
# Nothing may reach a sandbox, and a sandbox may reach one port of the proxy: not even DNS.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "pawl.fullname" . }}-sandboxes
  namespace: {{ include "pawl.sandboxNamespace" . }}
  labels: {{- include "pawl.labels" . | nindent 4 }}
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  egress:
    - to:
        - namespaceSelector:
            matchLabels: { kubernetes.io/metadata.name: {{ .Release.Namespace | quote }} }
          podSelector:
            matchLabels: {{- include "pawl.proxyLabels" . | nindent 14 }}
      ports: [{ port: 3128 }]
---
# The canary's port is open on this side, so that only a sandbox's own egress rule can stop the isolation probe.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "pawl.fullname" . }}-proxy
  namespace: {{ .Release.Namespace }}
  labels: {{- include "pawl.labels" . | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- include "pawl.proxyLabels" . | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: { kubernetes.io/metadata.name: {{ include "pawl.sandboxNamespace" . | quote }} }
      ports: [{ port: 3128 }, { port: 3129 }]
{{- end }}
