package tricoin.platform.database;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.eclipse.microprofile.config.spi.ConfigSource;
import org.jspecify.annotations.Nullable;
import tricoin.platform.AtExit;

/**
 * Starts the embedded database when its URL is first read. The source lists no names, so nothing reads them during the
 * build or when an external database is set.
 */
public final class EmbeddedDatabaseSource implements ConfigSource {
    private static @Nullable EmbeddedDatabase database;
    private static @Nullable Path scratch;

    @Override
    public @Nullable String getValue(String name) {
        return switch (name) {
            case "tricoin.embedded.url" -> url(false);
            case "tricoin.embedded.scratch-url" -> url(true);
            default -> null;
        };
    }

    static synchronized String url(boolean throwaway) {
        try {
            if (database == null) {
                scratch = throwaway ? Files.createTempDirectory("tricoin-") : null;
                database = EmbeddedDatabase.start(scratch == null ? EmbeddedDatabase.home() : scratch);
                AtExit.add(EmbeddedDatabaseSource::close);
            }
            return database.jdbcUrl();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static synchronized void close() {
        try {
            if (database != null) {
                database.close();
            }
            if (scratch != null) {
                FileUtils.deleteDirectory(scratch.toFile());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            database = null;
        }
    }

    @Override
    public Set<String> getPropertyNames() {
        return Set.of();
    }

    @Override
    public String getName() {
        return "embedded database";
    }
}
