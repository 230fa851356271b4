FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 mvn --batch-mode --quiet -Dquick -Dmaven.test.skip package

FROM eclipse-temurin:17-jre
RUN apt-get update && apt-get install --yes --no-install-recommends curl && rm -rf /var/lib/apt/lists/* \
    && groupadd --gid 10001 tricoin && useradd --uid 10001 --gid 10001 --no-create-home tricoin \
    && install --directory --owner tricoin --group tricoin --mode 700 /var/lib/tricoin
COPY --from=build /source/target/quarkus-app /opt/tricoin/app
COPY --chmod=755 tricoin /opt/tricoin/tricoin

# TRICOIN_HOME is used only when no external database is set. Mount a volume there.
ENV PATH=/opt/tricoin:$PATH \
    TRICOIN_HOME=/var/lib/tricoin \
    QUARKUS_HTTP_HOST=0.0.0.0 \
    JDK_JAVA_OPTIONS=-XX:MaxRAMPercentage=70
VOLUME /var/lib/tricoin
# By number, so that Kubernetes can tell that it is not root.
USER 10001:10001
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=90s \
    CMD ["curl", "--fail", "--silent", "--output", "/dev/null", "http://127.0.0.1:8080/q/health/ready"]
ENTRYPOINT ["tricoin"]
