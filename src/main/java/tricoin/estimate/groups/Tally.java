package tricoin.estimate.groups;

import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Any number of weighted counts, condensed to 20 weighted points between each two powers of two. Sums of a function
 * with no singularity above zero come out the same to rounding, because interpolation at the Chebyshev points of an
 * octave gains a factor of 5.8 with each point. A search can so try thousands of priors on a million groups.
 */
final class Tally {
    private static final int POINTS = 20;
    private static final double[] NODES = IntStream.range(0, POINTS)
            .mapToDouble(k -> 1.5 - Math.cos(Math.PI * k / (POINTS - 1)) / 2)
            .toArray();
    private static final double[] BARYCENTRIC = IntStream.range(0, POINTS)
            .mapToDouble(k -> (k % 2 == 0 ? 1 : -1) * (k == 0 || k == POINTS - 1 ? 0.5 : 1))
            .toArray();
    private static final int LOWEST_OCTAVE = Double.MIN_EXPONENT - 1;
    private static final int OCTAVES = Double.MAX_EXPONENT - LOWEST_OCTAVE + 1;

    private final double[] values;
    private final double[] weights;

    /** Counts of zero are left out. */
    Tally(DistinctCounts patterns, IntToDoubleFunction count) {
        double[] all = new double[OCTAVES * POINTS];
        double[] terms = new double[POINTS];
        patterns.informative().forEach(p -> spread(count.applyAsDouble(p), patterns.weights()[p], all, terms));
        int[] used = IntStream.range(0, all.length).filter(i -> all[i] != 0).toArray();
        values = IntStream.of(used)
                .mapToDouble(i -> Math.scalb(NODES[i % POINTS], i / POINTS + LOWEST_OCTAVE))
                .toArray();
        weights = IntStream.of(used).mapToDouble(i -> all[i]).toArray();
    }

    double sum(DoubleUnaryOperator function) {
        double sum = 0;
        for (int i = 0; i < values.length; i++) {
            sum += weights[i] * function.applyAsDouble(values[i]);
        }
        return sum;
    }

    /** Shares the weight among the points of the value's octave, by their Lagrange polynomials. */
    private static void spread(double value, double weight, double[] all, double[] terms) {
        if (value == 0) {
            return;
        }
        int octave = Math.getExponent(value);
        int first = (octave - LOWEST_OCTAVE) * POINTS;
        double position = Math.scalb(value, -octave);
        double total = 0;
        for (int k = 0; k < POINTS; k++) {
            if (position == NODES[k]) {
                all[first + k] += weight;
                return;
            }
            terms[k] = BARYCENTRIC[k] / (position - NODES[k]);
            total += terms[k];
        }
        double scale = weight / total;
        for (int k = 0; k < POINTS; k++) {
            all[first + k] += scale * terms[k];
        }
    }
}
