{{- $name := printf "%s-proxy" (include "pawl.fullname" .) }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace }}
  labels: {{- include "pawl.labels" . | nindent 4 }}
spec:
  replicas: {{ .Values.sandbox.proxy.replicas }}
  selector:
    matchLabels: {{- include "pawl.proxyLabels" . | nindent 6 }}
  strategy:
    rollingUpdate: { maxUnavailable: 0 }
  template:
    metadata:
      labels: {{- include "pawl.proxyLabels" . | nindent 8 }}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      imagePullSecrets: {{ toJson .Values.imagePullSecrets }}
      nodeSelector: {{ toJson .Values.nodeSelector }}
      tolerations: {{ toJson .Values.tolerations }}
      securityContext: {{- include "pawl.podSecurity" 1000 | nindent 8 }}
      containers:
        - name: proxy
          image: {{ include "pawl.image" . | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args: [serve, --service, proxy]
          env:
            {{- include "pawl.secretEnv" (list . "PAWL_TICKET_SECRET" "ticket-secret") | nindent 12 }}
            {{- include "pawl.networkEnv" . | nindent 12 }}
          ports:
            - { name: proxy, containerPort: 3128 }
            - { name: canary, containerPort: 3129 }
          readinessProbe: { tcpSocket: { port: proxy }, periodSeconds: 2 }
          livenessProbe: { tcpSocket: { port: proxy }, initialDelaySeconds: 30 }
          resources: {{ toJson .Values.sandbox.proxy.resources }}
          securityContext: {{- include "pawl.containerSecurity" . | nindent 12 }}
          volumeMounts: {{- include "pawl.caMount" . | nindent 12 }}
      volumes: {{- include "pawl.caVolume" . | nindent 8 }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace }}
  labels: {{- include "pawl.labels" . | nindent 4 }}
spec:
  selector: {{- include "pawl.proxyLabels" . | nindent 4 }}
  ports:
    - { name: proxy, port: 3128 }
    - { name: canary, port: 3129 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace }}
  labels: {{- include "pawl.labels" . | nindent 4 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{- include "pawl.proxyLabels" . | nindent 6 }}
