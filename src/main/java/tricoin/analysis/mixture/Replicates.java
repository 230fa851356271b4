package tricoin.analysis.mixture;

import java.util.List;

/**
 * Some replicates that have been run.
 *
 * @param count failures included
 * @param seconds that they took one thread
 */
record Replicates(int count, double seconds, List<double[]> rows) {
    static final Replicates NONE = new Replicates(0, 0, List.of());
}
