package tricoin.platform;

import java.sql.SQLException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Tells a database that cannot be reached, which will pass, from a fault in the work itself. */
public final class Outages {
    private Outages() {}

    /** SQLSTATE class 08 is a broken connection, and 57P a server that is stopping or starting. */
    public static boolean isOutage(Throwable failure) {
        return ExceptionUtils.getThrowableList(failure).stream()
                .anyMatch(cause -> cause instanceof SQLException sql
                        && sql.getSQLState() != null
                        && (sql.getSQLState().startsWith("08")
                                || sql.getSQLState().startsWith("57P")));
    }
}
