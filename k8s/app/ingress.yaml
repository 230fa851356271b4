apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: web
  annotations:
    # For NGINX: let a 1 GB upload through, and wait while it is stored.
    nginx.ingress.kubernetes.io/proxy-body-size: 1040m
    nginx.ingress.kubernetes.io/proxy-read-timeout: "1800"
    # Addresses hold the secrets of links.
    nginx.ingress.kubernetes.io/enable-access-log: "false"
spec:
  tls:
    - hosts: [tricoin.example.org]
      secretName: tricoin-tls
  rules:
    - host: tricoin.example.org
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: web
                port: {name: http}
