package tricoin.platform.database;

import io.zonky.test.db.postgres.util.LinuxUtils;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.ThreadUtils;
import org.apache.commons.lang3.math.NumberUtils;
import tricoin.Refusal;

/** The server process of a PostgreSQL data folder, as the files in that folder describe it. */
record Postmaster(Path data) {
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final int PORT_LINE = 3;

    /** After a crash or a reboot, the recorded number may belong to some other program. */
    Optional<ProcessHandle> process() throws IOException {
        return recorded().stream()
                .findFirst()
                .flatMap(pid -> ProcessHandle.of(Math.abs(NumberUtils.toLong(pid.strip()))))
                .filter(this::serves);
    }

    int port() throws IOException {
        List<String> lines = recorded();
        if (lines.size() <= PORT_LINE) {
            throw Refusal.invalid("Tricoin is starting or stopping. Try again in a moment.");
        }
        return Integer.parseInt(lines.get(PORT_LINE).strip());
    }

    /** A killed JVM leaves its server running. Call this only with the folder's lock, when a server can have no owner. */
    void stopOrphan() throws IOException {
        Optional<ProcessHandle> orphan = process();
        orphan.ifPresent(ProcessHandle::destroy);
        // Not onExit(): where nothing reaps orphans, as in some containers, that never completes.
        Instant deadline = Instant.now().plus(PATIENCE);
        while (orphan.filter(this::serves).isPresent()) {
            if (Instant.now().isAfter(deadline)) {
                throw new IOException("The PostgreSQL of an earlier run does not stop. End process "
                        + orphan.get().pid() + ".");
            }
            ThreadUtils.sleepQuietly(Duration.ofMillis(50));
        }
        Files.deleteIfExists(pidFile());
    }

    /** Starts a dead server with the port and options that it last had. */
    void restart(ProcessBuilder.Redirect log) throws IOException {
        Files.deleteIfExists(pidFile());
        String lastCommand = Files.readString(data.resolve("postmaster.opts"));
        Path control =
                Path.of(lastCommand.substring(0, lastCommand.indexOf(" \""))).resolveSibling("pg_ctl");
        // PostgreSQL refuses to run as root; this is how the library that first started it hides that.
        List<String> command = new ArrayList<>(LinuxUtils.isUnshareAvailable() ? List.of("unshare", "-U") : List.of());
        command.addAll(List.of(control.toString(), "restart", "--wait", "-D", data.toString()));
        new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log)
                .start()
                .onExit()
                .join();
    }

    private boolean serves(ProcessHandle process) {
        return process.info().commandLine().orElse("").contains("postgres -D " + data + " ");
    }

    private List<String> recorded() throws IOException {
        try {
            return Files.readAllLines(pidFile());
        } catch (NoSuchFileException stopped) {
            return List.of();
        }
    }

    private Path pidFile() {
        return data.resolve("postmaster.pid");
    }
}
