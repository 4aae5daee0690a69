{{/* Short enough for every suffix that the chart adds, and for a StatefulSet's revision label. */}}
{{- define "pawl.fullname" -}}
{{- ternary .Release.Name (printf "%s-pawl" .Release.Name) (contains "pawl" .Release.Name) | trunc 40 | trimSuffix "-" -}}
{{- end }}

{{- define "pawl.selectorLabels" -}}
app.kubernetes.io/name: pawl
app.kubernetes.io/instance: {{ .Release.Name }}
{{- end }}

{{- define "pawl.labels" -}}
{{ include "pawl.selectorLabels" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}
{{- end }}

{{- define "pawl.image" -}}
{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}
{{- end }}

{{/* With "pawl.containerSecurity", what the `restricted` Pod Security level asks for. Takes the user's id. */}}
{{- define "pawl.podSecurity" -}}
runAsNonRoot: true
runAsUser: {{ . }}
runAsGroup: {{ . }}
fsGroup: {{ . }}
fsGroupChangePolicy: OnRootMismatch
seccompProfile: { type: RuntimeDefault }
{{- end }}

{{- define "pawl.containerSecurity" -}}
allowPrivilegeEscalation: false
readOnlyRootFilesystem: true
capabilities: { drop: [ALL] }
{{- end }}

{{/* Items of `env` for a corporate proxy and CA. The CA needs "pawl.caMount" and "pawl.caVolume" too. */}}
{{- define "pawl.networkEnv" -}}
{{- with .Values.network }}
{{- if .proxy }}
{{- /* Git reads the last in lower case only. */}}
{{- range list "HTTPS_PROXY" "HTTP_PROXY" "http_proxy" }}
{{- if kindIs "map" $.Values.network.proxy }}
{{ include "pawl.envFrom" (list . $.Values.network.proxy) }}
{{- else }}
- { name: {{ . }}, value: {{ quote $.Values.network.proxy }} }
{{- end }}
{{- end }}
- { name: NO_PROXY, value: {{ concat .noProxy (list "localhost" "127.0.0.1" ".svc" ".cluster.local") | join "," | quote }} }
{{- end }}
{{- if .caBundle.configMap }}
- { name: NODE_EXTRA_CA_CERTS, value: /etc/pawl/ca/ca.crt }
- { name: GIT_SSL_CAINFO, value: /etc/pawl/ca/ca.crt }
{{- end }}
{{- end }}
{{- end }}

{{- define "pawl.caMount" -}}
{{- if .Values.network.caBundle.configMap }}
- { name: ca, mountPath: /etc/pawl/ca, readOnly: true }
{{- end }}
{{- end }}

{{- define "pawl.caVolume" -}}
{{- with .Values.network.caBundle }}
{{- if .configMap }}
- name: ca
  configMap:
    name: {{ .configMap | quote }}
    items: [{ key: {{ .key | quote }}, path: ca.crt }]
{{- end }}
{{- end }}
{{- end }}

{{/* An item of `env` from the release's Secret. Takes the root, the variable and the key. */}}
{{- define "pawl.secretEnv" -}}
- name: {{ index . 1 }}
  valueFrom:
    secretKeyRef: { name: {{ include "pawl.fullname" (index . 0) }}-secrets, key: {{ index . 2 }} }
{{- end }}

{{/* Selects one kind of pod. Takes the root and the component's name. */}}
{{- define "pawl.componentLabels" -}}
{{ include "pawl.selectorLabels" (index . 0) }}
app.kubernetes.io/component: {{ index . 1 }}
{{- end }}

{{/* The Service of a bundled server, which only the four services may reach. Takes the root, its name and its port. */}}
{{- define "pawl.backendService" -}}
{{- $root := index . 0 }}
{{- $name := printf "%s-%s" (include "pawl.fullname" $root) (index . 1) -}}
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  labels: {{- include "pawl.labels" $root | nindent 4 }}
spec:
  selector: {{- include "pawl.componentLabels" . | nindent 4 }}
  ports: [{ port: {{ index . 2 }} }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ $name }}
  labels: {{- include "pawl.labels" $root | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- include "pawl.componentLabels" . | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: {{ index . 2 }} }]
      from:
        - podSelector:
            matchLabels: {{- include "pawl.selectorLabels" $root | nindent 14 }}
            matchExpressions:
              - { key: app.kubernetes.io/component, operator: In, values: [gateway, controller, verifier, judge] }
{{- end }}
