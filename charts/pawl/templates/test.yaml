apiVersion: v1
kind: Pod
metadata:
  name: {{ include "pawl.fullname" . }}-test
  labels: {{- include "pawl.labels" . | nindent 4 }}
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  restartPolicy: Never
  automountServiceAccountToken: false
  enableServiceLinks: false
  imagePullSecrets: {{ toJson .Values.imagePullSecrets }}
  nodeSelector: {{ toJson .Values.nodeSelector }}
  tolerations: {{ toJson .Values.tolerations }}
  securityContext: {{- include "pawl.podSecurity" 1000 | nindent 4 }}
  containers:
    # The gateway is reachable, takes the first token, and can read the database.
    - name: test
      image: {{ include "pawl.image" . | quote }}
      imagePullPolicy: {{ .Values.image.pullPolicy }}
      args: [list]
      env:
        - { name: PAWL_URL, value: "http://{{ include "pawl.fullname" . }}" }
        {{- include "pawl.secretEnv" (list . "PAWL_TOKEN" "admin-token") | nindent 8 }}
      securityContext: {{- include "pawl.containerSecurity" . | nindent 8 }}
