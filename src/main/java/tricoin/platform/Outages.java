package tricoin.platform;

import java.sql.SQLException;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Tells a database that cannot be reached, which will pass, from a fault in the work itself. */
public final class Outages {
    private Outages() {}

    /** A commit that fails has its cause among the suppressed exceptions. */
    public static boolean isOutage(Throwable failure) {
        return ExceptionUtils.stream(failure)
                .anyMatch(cause -> isLostConnection(cause)
                        || Stream.of(cause.getSuppressed())
                                .flatMap(ExceptionUtils::stream)
                                .anyMatch(Outages::isLostConnection));
    }

    /** SQLSTATE class 08 is a broken connection, and 57P a server that is stopping or starting. */
    private static boolean isLostConnection(Throwable cause) {
        return cause instanceof SQLException sql
                && sql.getSQLState() != null
                && (sql.getSQLState().startsWith("08") || sql.getSQLState().startsWith("57P"));
    }
}
