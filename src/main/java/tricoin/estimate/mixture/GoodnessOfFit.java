package tricoin.estimate.mixture;

import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.jspecify.annotations.Nullable;

/**
 * The fit against the full table of possible answers, over the complete rows.
 *
 * @param completeN the weight of those rows
 * @param df cells - 1 - parameters; it can be negative
 * @param gSquared null, like {@code chiSquared}, if no row is complete
 * @param sparse fewer than five rows a cell, so that the chi-squared distribution does not hold
 * @param gSquaredP null, like {@code chiSquaredP}, on a sparse table or without positive df
 */
public record GoodnessOfFit(
        double completeN,
        long cells,
        long df,
        @Nullable Double gSquared,
        @Nullable Double chiSquared,
        boolean sparse,
        @Nullable Double gSquaredP,
        @Nullable Double chiSquaredP) {
    public static final long MOST_CELLS = 1L << 53;
    private static final int ROWS_PER_CELL = 5;

    /** Adds up the statistics from the observed cells alone. */
    public static final class Tally {
        private final double n;
        private double gSquared;
        private double chiSquared;
        private double expectedInObserved;

        /** @param n the total weight of the cells that will be added */
        public Tally(double n) {
            this.n = n;
        }

        public void add(double observed, double logProbability) {
            double expected = n * Math.exp(logProbability);
            gSquared += 2 * observed * (Math.log(observed / n) - logProbability);
            chiSquared += (observed - expected) * (observed - expected) / expected;
            expectedInObserved += expected;
        }

        public GoodnessOfFit result(long cells, int parameters) {
            long df = cells - 1 - parameters;
            boolean sparse = n < (double) ROWS_PER_CELL * cells;
            Double g = statistic(gSquared);
            // An empty cell adds its expected count to X².
            Double x = statistic(chiSquared + n - expectedInObserved);
            long testDf = sparse ? 0 : df;
            return new GoodnessOfFit(n, cells, df, g, x, sparse, pValue(g, testDf), pValue(x, testDf));
        }

        private @Nullable Double statistic(double sum) {
            return n > 0 && Double.isFinite(sum) ? Math.max(0, sum) : null;
        }

        private static @Nullable Double pValue(@Nullable Double statistic, long df) {
            return statistic == null || df <= 0
                    ? null
                    : ChiSquaredDistribution.of((double) df).survivalProbability(statistic);
        }
    }
}
