{{- range $service := list "controller" "verifier" }}
{{- $name := printf "%s-%s" (include "pawl.fullname" $) $service }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ $name }}
  namespace: {{ include "pawl.sandboxNamespace" $ }}
  labels: {{- include "pawl.labels" $ | nindent 4 }}
rules:
  - { apiGroups: [""], resources: [pods], verbs: [create, get, list, patch, delete] }
  - { apiGroups: [""], resources: [pods/exec], verbs: [create, get] }
  - { apiGroups: [""], resources: [pods/log], verbs: [get] }
  {{- if eq $service "controller" }}
  - { apiGroups: [""], resources: [persistentvolumeclaims], verbs: [create, list, delete] }
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ $name }}
  namespace: {{ include "pawl.sandboxNamespace" $ }}
  labels: {{- include "pawl.labels" $ | nindent 4 }}
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $name }} }
subjects:
  - { kind: ServiceAccount, name: {{ $name }}, namespace: {{ $.Release.Namespace }} }
{{- end }}
