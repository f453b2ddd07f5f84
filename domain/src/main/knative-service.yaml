# A Knative Service that scales to zero. `./bottlenose image` builds an image for it.
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: "@name@"
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/min-scale: "0"
        autoscaling.knative.dev/max-scale: "10"
    spec:
      containers:
        - image: "@image@"
          imagePullPolicy: IfNotPresent
          ports:
            - containerPort: 8080
          # Knative sets PORT itself.
          env:
            - {name: HOST, value: 0.0.0.0}
            - {name: POOL_SIZE, value: "10"}
          # DB_URL, DB_USER and DB_PASSWORD, and with telemetry OTLP_URL.
          envFrom:
            - secretRef: {name: bottlenose, optional: true}
          resources:
            requests: {cpu: "1", memory: 1Gi}
            limits: {cpu: "1", memory: 1Gi}
          startupProbe:
            httpGet: {path: /health/live}
            periodSeconds: 1
            failureThreshold: 90
          readinessProbe:
            httpGet: {path: /health}
          livenessProbe:
            httpGet: {path: /health/live}
