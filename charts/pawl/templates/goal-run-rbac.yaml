{{- if .Values.goalRuns.enabled }}
{{- $name := include "pawl.fullname" . }}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ $name }}-controller
  labels: {{- include "pawl.labels" . | nindent 4 }}
rules:
  - { apiGroups: [pawl.dev], resources: [goalruns], verbs: [get, list, watch, create, patch, delete] }
  - { apiGroups: [pawl.dev], resources: [goalruns/status], verbs: [update] }
  - { apiGroups: [""], resources: [events], verbs: [create] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ $name }}-controller
  labels: {{- include "pawl.labels" . | nindent 4 }}
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $name }}-controller }
subjects:
  - { kind: ServiceAccount, name: {{ $name }}-controller, namespace: {{ .Release.Namespace }} }
---
# Bind this to whoever may run goals with kubectl. It makes them an operator of every workspace.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ $name }}-operator
  labels: {{- include "pawl.labels" . | nindent 4 }}
rules:
  - { apiGroups: [pawl.dev], resources: [goalruns], verbs: [get, list, watch, create, update, patch, delete] }
  - { apiGroups: [""], resources: [events], verbs: [get, list, watch] }
{{- end }}
