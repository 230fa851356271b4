package tricoin.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import tricoin.testing.Eventually;

/** One run of the launcher: the app, or a command. */
record Run(Process process, Map<String, String> settings, Path logFile) {
    Client client() {
        return new Client(URI.create("http://127.0.0.1:" + settings.get("QUARKUS_HTTP_PORT")), null);
    }

    Client administrator() {
        return client().signIn(Machine.ADMINISTRATOR, Machine.PASSWORD);
    }

    Run ready() {
        Eventually.until("the app is ready", 120, () -> {
            assertThat(process.isAlive()).as(this::log).isTrue();
            return readiness() == 200;
        });
        return this;
    }

    /** The HTTP status, or 0 when nothing answers. */
    int readiness() {
        try {
            return client().get("/q/health/ready").statusCode();
        } catch (UncheckedIOException notListening) {
            return 0;
        }
    }

    int exitStatus() {
        return process.onExit().orTimeout(2, TimeUnit.MINUTES).join().exitValue();
    }

    /** Returns what it printed. */
    String succeeds() {
        assertThat(exitStatus()).as(this::log).isZero();
        return log();
    }

    void isRefusedBriefly(String cause) {
        assertThat(exitStatus()).as(this::log).isOne();
        assertThat(log()).contains(cause).doesNotContain("\tat ", "Exception");
        assertThat(log().lines()).hasSizeLessThan(5);
    }

    void kill() {
        process.destroyForcibly();
        exitStatus();
    }

    void terminate() {
        process.destroy();
        exitStatus();
    }

    void signal(String name) throws IOException {
        Machine.system("sh", "-c", "kill -" + name + " " + process.pid());
    }

    /** The embedded server that is running in this run's folder. */
    Optional<ProcessHandle> postmaster() throws IOException {
        String home = settings.get("TRICOIN_HOME");
        if (home == null || !Files.exists(pidFile())) {
            return Optional.empty();
        }
        return ProcessHandle.of(Long.parseLong(Files.readAllLines(pidFile()).get(0)))
                .filter(found -> found.info().commandLine().orElse("").contains(home));
    }

    Sql embeddedDatabase() throws IOException {
        String password = Files.readString(Path.of(settings.get("TRICOIN_HOME"), "postgres-password"));
        return new Sql("jdbc:postgresql://127.0.0.1:%s/postgres?user=postgres&password=%s"
                .formatted(Files.readAllLines(pidFile()).get(3), password));
    }

    String log() {
        try {
            return Files.readString(logFile);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path pidFile() {
        return Path.of(settings.get("TRICOIN_HOME"), "postgres", "postmaster.pid");
    }
}
