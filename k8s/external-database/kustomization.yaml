apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: tricoin
resources:
  - ../app
configMapGenerator:
  - name: tricoin
    behavior: merge
    literals:
      - QUARKUS_DATASOURCE_JDBC_URL=jdbc:postgresql://database.example.org:5432/tricoin?sslmode=require
      - QUARKUS_DATASOURCE_USERNAME=tricoin
