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

{{/* Turns each { secret, key } within a value into { file }, in place. Takes the value, and a dict that collects them. */}}
{{- define "pawl.secretsToFiles" -}}
{{- $value := first . }}
{{- $files := last . }}
{{- if and (kindIs "map" $value) (eq (keys $value | sortAlpha | join ",") "key,secret") }}
{{- $path := printf "%s/%s" $value.secret $value.key }}
{{- $_ := set $files $path (deepCopy $value) }}
{{- $_ := set (unset (unset $value "secret") "key") "file" (printf "/etc/pawl/secrets/%s" $path) }}
{{- else if or (kindIs "map" $value) (kindIs "slice" $value) }}
{{- range $value }}{{ include "pawl.secretsToFiles" (list . $files) }}{{ end }}
{{- end }}
{{- end }}

{{/* JSON: `settings` is PAWL_TEAM, and `files` is the Secrets' keys that must be mounted for it. */}}
{{- define "pawl.team" -}}
{{- $workspaces := deepCopy .Values.workspaces }}
{{- $integrations := deepCopy .Values.integrations }}
{{- $files := dict }}
{{- range $workspaces }}{{ include "pawl.secretsToFiles" (list (list .credential .registries) $files) }}{{ end }}
{{- include "pawl.secretsToFiles" (list $integrations $files) }}
{{- $settings := pick .Values.gateway "allowHttp" "requestsPerMinute" }}
{{- $_ := set $settings "workspaces" $workspaces }}
{{- with .Values.schedules }}{{ $_ := set $settings "schedules" . }}{{ end }}
{{- with $integrations }}{{ $_ := set $settings "integrations" . }}{{ end }}
{{- with include "pawl.publicUrl" . }}{{ $_ := set $settings "publicUrl" . }}{{ end }}
{{- with .Values.gateway.oidc }}{{ $_ := set $settings "oidc" (omit . "clientSecret") }}{{ end }}
{{- toJson (dict "settings" $settings "files" $files) }}
{{- end }}
