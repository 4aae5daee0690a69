{{/* An item of `env` from a { secret, key } value. Takes the variable and that value. */}}
{{- define "pawl.envFrom" -}}
- name: {{ index . 0 }}
  valueFrom:
    secretKeyRef: { name: {{ (index . 1).secret | quote }}, key: {{ (index . 1).key | quote }} }
{{- end }}

{{- define "pawl.backendEnv" -}}
{{- $name := include "pawl.fullname" . }}
{{ include "pawl.secretEnv" (list . "PAWL_SECRET" "secret") }}
{{- with .Values.postgres.url }}
{{ include "pawl.envFrom" (list "PAWL_DATABASE_URL" .) }}
{{- else }}
{{ include "pawl.secretEnv" (list . "POSTGRES_PASSWORD" "postgres-password") }}
- { name: PAWL_DATABASE_URL, value: "postgres://pawl:$(POSTGRES_PASSWORD)@{{ $name }}-postgres:5432/pawl" }
{{- end }}
{{- with .Values.nats.url }}
{{ include "pawl.envFrom" (list "PAWL_NATS_URL" .) }}
{{- else }}
{{ include "pawl.secretEnv" (list . "NATS_TOKEN" "nats-token") }}
- { name: PAWL_NATS_URL, value: "nats://$(NATS_TOKEN)@{{ $name }}-nats:4222" }
{{- end }}
{{- end }}

{{- define "pawl.modelNamesEnv" -}}
{{- $providers := dict }}
{{- range $provider, $access := .Values.models.providers }}
{{- $_ := set $providers $provider (pick $access "baseUrl") }}
{{- end }}
- { name: PAWL_MODEL, value: {{ .Values.models.actor | quote }} }
- { name: PAWL_JUDGE_MODEL, value: {{ .Values.models.judge | quote }} }
- { name: PAWL_RECOVERY_MODEL, value: {{ .Values.models.recovery | quote }} }
- { name: PAWL_PROVIDERS, value: {{ toJson $providers | quote }} }
{{- end }}

{{- define "pawl.modelKeysEnv" -}}
{{- range $provider, $access := .Values.models.providers }}
{{- with $access.apiKey }}
{{ include "pawl.envFrom" (list (printf "PAWL_%s_API_KEY" ($provider | upper | replace "-" "_")) .) }}
{{- end }}
{{- end }}
{{- end }}

{{- define "pawl.publicUrl" -}}
{{- with .Values.ingress }}
{{- $.Values.gateway.publicUrl | default (and .host (printf "%s://%s" (ternary "http" "https" (empty .tlsSecret)) .host)) }}
{{- end }}
{{- end }}

{{/*
JSON: `settings` is PAWL_TEAM, in which each { secret, key } of a workspace has become a file, and `files` is the
Secrets' keys that must be mounted for that.
*/}}
{{- define "pawl.team" -}}
{{- $workspaces := deepCopy .Values.workspaces }}
{{- $files := dict }}
{{- range $workspaces }}
{{- range $holder := append (.registries | default list) (.credential | default dict) }}
{{- range $field, $source := $holder }}
{{- if kindIs "map" $source }}
{{- $path := printf "%s/%s" $source.secret $source.key }}
{{- $_ := set $files $path $source }}
{{- $_ := set $holder $field (dict "file" (printf "/etc/pawl/secrets/%s" $path)) }}
{{- end }}
{{- end }}
{{- end }}
{{- end }}
{{- $settings := pick .Values.gateway "allowHttp" "requestsPerMinute" }}
{{- $_ := set $settings "workspaces" $workspaces }}
{{- with include "pawl.publicUrl" . }}{{ $_ := set $settings "publicUrl" . }}{{ end }}
{{- with .Values.gateway.oidc }}{{ $_ := set $settings "oidc" (omit . "clientSecret") }}{{ end }}
{{- toJson (dict "settings" $settings "files" $files) }}
{{- end }}
