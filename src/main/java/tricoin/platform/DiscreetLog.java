package tricoin.platform;

import io.quarkus.logging.LoggingFilter;
import java.util.concurrent.atomic.AtomicLong;
import java.util.logging.Filter;
import java.util.logging.LogRecord;
import org.jboss.logmanager.ExtLogRecord;

/** Keeps addresses, which may hold a link's secret, out of the log, and tells of an outage in a line and not a flood. */
@LoggingFilter(name = "discreet")
public final class DiscreetLog implements Filter {
    private static final long QUIET_MILLIS = 30_000;

    private final AtomicLong lastOutage = new AtomicLong();

    @Override
    public boolean isLoggable(LogRecord record) {
        if (record.getThrown() != null && Outages.isOutage(record.getThrown())) {
            long last = lastOutage.get();
            rewrite(record, "The database is unavailable. Tricoin keeps trying.");
            record.setThrown(null);
            return record.getMillis() - last > QUIET_MILLIS && lastOutage.compareAndSet(last, record.getMillis());
        }
        if (String.valueOf(record.getLoggerName()).endsWith(".QuarkusErrorHandler")) {
            rewrite(record, "A request failed");
        }
        return true;
    }

    private static void rewrite(LogRecord record, String message) {
        if (record instanceof ExtLogRecord extended) {
            extended.setMessage(message, ExtLogRecord.FormatStyle.NO_FORMAT);
        }
    }
}
