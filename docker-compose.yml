# Put TRICOIN_DATABASE_PASSWORD in a file named .env beside this one, then: docker compose up --build --detach
name: tricoin

x-app: &app
  build: .
  restart: unless-stopped
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # The same for web and worker: the web process refuses what would not fit a heap like its own.
  mem_limit: ${TRICOIN_MEMORY:-3g}
  stop_grace_period: 30s
  healthcheck:
    test: [CMD, curl, --fail, --silent, --output, /dev/null, "http://127.0.0.1:8080/q/health/ready"]
    interval: 5s
    timeout: 5s
    start_period: 90s

x-settings: &settings
  QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://postgres:5432/tricoin
  QUARKUS_DATASOURCE_USERNAME: tricoin
  QUARKUS_DATASOURCE_PASSWORD: ${TRICOIN_DATABASE_PASSWORD:?choose a password and put it in .env}
  TRICOIN_ADMIN_EMAIL: ${TRICOIN_ADMIN_EMAIL:-}
  TRICOIN_ADMIN_PASSWORD: ${TRICOIN_ADMIN_PASSWORD:-}
  TRICOIN_PUBLIC_URL: ${TRICOIN_PUBLIC_URL:-}
  TRICOIN_METRICS_TOKEN: ${TRICOIN_METRICS_TOKEN:-}

services:
  postgres:
    image: postgres:18
    restart: unless-stopped
    # The two log settings keep the contents of rows out of the log.
    command: [-c, max_connections=300, -c, log_error_verbosity=terse, -c, log_min_error_statement=panic]
    shm_size: 256m
    environment:
      POSTGRES_DB: tricoin
      POSTGRES_USER: tricoin
      POSTGRES_PASSWORD: ${TRICOIN_DATABASE_PASSWORD:?choose a password and put it in .env}
    volumes:
      - database:/var/lib/postgresql
    healthcheck:
      # Over TCP, since the server that first sets up the database listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tricoin]
      interval: 5s
      timeout: 5s
      start_period: 60s

  web:
    <<: *app
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      <<: *settings
      TRICOIN_WORKERS: "0"
      TRICOIN_TRUSTED_PROXIES: ${TRICOIN_TRUSTED_PROXIES:-127.0.0.1}
      TRICOIN_OWNERS_ADD_ACCOUNTS: ${TRICOIN_OWNERS_ADD_ACCOUNTS:-false}
    ports:
      - ${TRICOIN_LISTEN:-127.0.0.1:8080}:8080

  worker:
    <<: *app
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      <<: *settings
      TRICOIN_WORKERS: ${TRICOIN_WORKERS:-}

volumes:
  database:
