# Tricoin with a PostgreSQL of its own. For an external one, apply k8s/external-database instead.
# Both need a Secret named tricoin, which docs/operations.md describes.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: tricoin
resources:
  - app
  - postgres
