apiVersion: apps/v1
kind: Deployment
metadata:
  name: worker
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: tricoin, app.kubernetes.io/component: worker}
  template:
    metadata:
      labels: {app.kubernetes.io/name: tricoin, app.kubernetes.io/component: worker}
    spec:
      containers:
        - name: tricoin
          image: tricoin
          env:
            - name: TRICOIN_WORKERS
              value: "2"
            - name: QUARKUS_DATASOURCE_JDBC_MAX_SIZE
              value: "10"
          resources:
            requests: {cpu: "2", memory: 4Gi}
            limits: {cpu: "2", memory: 4Gi}
---
# A worker with steps to take keeps its cores busy, so CPU use follows the queue.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: worker
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: worker}
  minReplicas: 1
  maxReplicas: 8
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 60}
