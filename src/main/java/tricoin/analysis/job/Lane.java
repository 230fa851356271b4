package tricoin.analysis.job;

import java.util.Locale;

/**
 * A queue with worker threads of its own. First steps have one to themselves, because a small analysis is nothing more
 * than its first step, and one start of a large one can hold a thread for minutes.
 */
enum Lane {
    FIRST,
    LATER;

    String table() {
        return name().toLowerCase(Locale.ROOT) + "_task";
    }
}
