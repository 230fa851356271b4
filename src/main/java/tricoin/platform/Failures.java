package tricoin.platform;

import io.quarkus.runtime.QuarkusBindException;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.smallrye.config.ConfigValidationException;
import jakarta.enterprise.inject.spi.DeploymentException;
import java.io.IOException;
import java.net.BindException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.jspecify.annotations.Nullable;
import tricoin.Refusal;

/** Tells the operator why a start or a command failed. Only what may be a fault in Tricoin gets a stack trace. */
public final class Failures {
    /** The configuration library has no exception of its own for a value of the wrong type. */
    private static final Pattern BAD_VALUE = Pattern.compile("config property (\\S+) with the config value (\".*?\")");

    private Failures() {}

    public static String explain(Throwable failure) {
        return ExceptionUtils.getThrowableList(failure).stream()
                .map(Failures::sentence)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> ExceptionUtils.getStackTrace(failure));
    }

    private static @Nullable String sentence(Throwable cause) {
        Matcher badValue = BAD_VALUE.matcher(String.valueOf(cause.getMessage()));
        if (badValue.find()) {
            String variable = badValue.group(1).replaceAll("\\W", "_").toUpperCase(Locale.ROOT);
            return variable + " cannot be " + badValue.group(2) + ". The settings are listed in docs/operations.md.";
        }
        if (cause instanceof QuarkusBindException || cause instanceof BindException) {
            return cause.getMessage() + ". Set QUARKUS_HTTP_PORT, or QUARKUS_HTTP_HOST, to one that is free.";
        }
        if (cause instanceof NoSuchFileException) {
            return "There is no such file or folder: " + cause.getMessage();
        }
        if (cause instanceof AccessDeniedException) {
            return "This user has no permission for " + cause.getMessage();
        }
        if (cause instanceof FlywayValidateException) {
            return "The database belongs to a newer or different version of Tricoin. Run that version.";
        }
        if (cause instanceof SQLException) {
            return "PostgreSQL: " + cause.getMessage();
        }
        boolean readable = cause instanceof Refusal
                || cause instanceof IOException
                || cause instanceof ConfigurationException
                || cause instanceof ConfigValidationException
                || cause instanceof DeploymentException;
        return readable ? cause.getMessage() : null;
    }
}
