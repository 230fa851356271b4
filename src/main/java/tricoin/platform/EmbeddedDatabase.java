package tricoin.platform;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** A durable, password-protected PostgreSQL on loopback, kept in one folder that one process may use at a time. */
final class EmbeddedDatabase implements AutoCloseable {
    private static final String USER = "postgres";

    private final FileChannel lock;
    private final EmbeddedPostgres postgres;
    private final String password;

    private EmbeddedDatabase(FileChannel lock, EmbeddedPostgres postgres, String password) {
        this.lock = lock;
        this.postgres = postgres;
        this.password = password;
    }

    static EmbeddedDatabase start(Path home) throws IOException {
        Files.createDirectories(home);
        Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwx------"));
        FileChannel lock = FileChannel.open(home.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            throw new IOException(
                    "Another Tricoin is already using " + home + ". Stop it, or set TRICOIN_HOME to another folder.");
        }
        Path data = home.toRealPath().resolve("postgres");
        stopOrphan(data);

        Path passwordFile = home.resolve("postgres-password");
        if (!Files.exists(passwordFile)) {
            Files.writeString(passwordFile, Secrets.generate(), StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
        }
        String password = Files.readString(passwordFile).strip();
        EmbeddedPostgres postgres = EmbeddedPostgres.builder()
                // The default is a folder under /tmp in which any local user could plant programs.
                .setOverrideWorkingDirectory(home.resolve("programs").toFile())
                .setDataDirectory(data)
                .setCleanDataDirectory(false)
                .setRegisterShutdownHook(false)
                .setPGStartupWait(Duration.ofMinutes(5))
                // These are passed to initdb as options.
                .setLocaleConfig("auth", "scram-sha-256")
                .setLocaleConfig("pwfile", passwordFile.toString())
                .setLocaleConfig("locale", "C")
                .setLocaleConfig("locale-provider", "builtin")
                .setLocaleConfig("builtin-locale", "C.UTF-8")
                .setConnectConfig("password", password)
                .setServerConfig("fsync", "on")
                .setServerConfig("synchronous_commit", "on")
                .setServerConfig("listen_addresses", "127.0.0.1")
                .setServerConfig("unix_socket_directories", "")
                // A pipe would close with this process and take the server's log writes down with it.
                .setOutputRedirector(
                        ProcessBuilder.Redirect.to(home.resolve("postgres.log").toFile()))
                .start();
        return new EmbeddedDatabase(lock, postgres, password);
    }

    /** A killed JVM leaves its server running. We hold the lock, so a server on this folder has no owner. */
    private static void stopOrphan(Path data) throws IOException {
        Path pidFile = data.resolve("postmaster.pid");
        if (!Files.exists(pidFile)) {
            return;
        }
        Files.readAllLines(pidFile).stream()
                .findFirst()
                .flatMap(pid -> ProcessHandle.of(Math.abs(Long.parseLong(pid.strip()))))
                .filter(process -> serves(process, data))
                .ifPresent(process -> {
                    process.destroy();
                    process.onExit().orTimeout(1, TimeUnit.MINUTES).join();
                });
        // After a reboot the number may belong to some other program, which PostgreSQL would take for itself.
        Files.deleteIfExists(pidFile);
    }

    private static boolean serves(ProcessHandle process, Path data) {
        return process.info().commandLine().orElse("").contains("postgres -D " + data + " ");
    }

    String jdbcUrl() {
        return "jdbc:postgresql://127.0.0.1:%d/postgres?user=%s&password=%s"
                .formatted(postgres.getPort(), USER, password);
    }

    @Override
    public void close() throws IOException {
        postgres.close();
        lock.close();
    }
}
