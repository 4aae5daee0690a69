{{- define "pawl.sandboxNamespace" -}}
{{- $namespace := .Values.sandbox.namespace | default (printf "%s-sandboxes" (include "pawl.fullname" .)) -}}
{{- if eq $namespace .Release.Namespace -}}
{{- fail "sandbox.namespace must differ from the release's, since services may control every pod in it." -}}
{{- end -}}
{{- $namespace -}}
{{- end }}

{{/* The value of PAWL_KUBERNETES: the `sandbox` values that are set, and what only the chart knows. */}}
{{- define "pawl.sandboxOptions" -}}
{{- $options := dict -}}
{{- range $name, $value := omit .Values.sandbox "createNamespace" "proxy" -}}
{{- if $value }}{{ $_ := set $options $name $value }}{{ end -}}
{{- end -}}
{{- $_ := set $options "namespace" (include "pawl.sandboxNamespace" .) -}}
{{- $_ := set $options "pawlImage" (include "pawl.image" .) -}}
{{- $_ := set $options "proxyHost" (printf "%s-proxy.%s.svc" (include "pawl.fullname" .) .Release.Namespace) -}}
{{- toJson $options -}}
{{- end }}

{{- define "pawl.proxyLabels" -}}
{{ include "pawl.selectorLabels" . }}
app.kubernetes.io/component: proxy
{{- end }}
