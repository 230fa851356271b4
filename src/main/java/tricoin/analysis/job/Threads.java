package tricoin.analysis.job;

import java.util.concurrent.ThreadFactory;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

final class Threads {
    private Threads() {}

    static ThreadFactory named(String job) {
        return named(job, Thread.NORM_PRIORITY);
    }

    /** The bulk of a long job gives way to pages and short jobs. The launcher has the JVM pass that on to the system. */
    static ThreadFactory of(Lane lane) {
        return named(lane.table(), lane == Lane.LATER ? Thread.MIN_PRIORITY : Thread.NORM_PRIORITY);
    }

    private static ThreadFactory named(String job, int priority) {
        return BasicThreadFactory.builder()
                .namingPattern("tricoin-" + job + "-%d")
                .priority(priority)
                .daemon(true)
                .build();
    }
}
