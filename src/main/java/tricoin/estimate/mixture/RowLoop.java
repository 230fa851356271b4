package tricoin.estimate.mixture;

import java.util.Arrays;
import org.apache.commons.numbers.core.Sum;

/**
 * The E step of every model, by look-up tables. The model fills {@link #table} with each code's probability in each
 * class. The loop multiplies them up for each pattern, and adds the pattern's weighted memberships to a
 * {@link #histogram} of the same shape. It holds working memory, for one thread.
 */
public final class RowLoop {
    private static final RowKernel FASTEST = RowKernel.fastest();
    private static final int BLOCK = 128;
    private static final double LN_2 = Math.log(2);
    /** Below this a sum of products may have lost terms to underflow. */
    private static final double SMALLEST_TRUSTED = 0x1p-900;

    private static final long MANTISSA = (1L << 52) - 1;
    private static final long ONE = Double.doubleToRawLongBits(1);

    private final RowKernel kernel;
    private final CodedPatterns patterns;
    private final int classes;
    private final int stride;
    private final int[] offsets;
    private final double[] table;
    private final double[] histogram;
    private final double[] joint;
    private final double[] scales = new double[BLOCK];
    private final double[] memberships;

    public RowLoop(CodedPatterns patterns, int classes) {
        this(patterns, classes, FASTEST);
    }

    RowLoop(CodedPatterns patterns, int classes, RowKernel kernel) {
        this.kernel = kernel;
        this.patterns = patterns;
        this.classes = classes;
        stride = kernel.stride(classes);
        offsets = new int[patterns.codeCounts().length + 1];
        for (int chunk = 0; chunk + 1 < offsets.length; chunk++) {
            offsets[chunk + 1] = offsets[chunk] + patterns.codeCounts()[chunk] * stride;
        }
        table = new double[offsets[offsets.length - 1]];
        histogram = new double[table.length];
        joint = new double[BLOCK * stride];
        memberships = new double[classes];
    }

    /** Class k of a code is at {@code offset(chunk) + code * stride() + k}. Chunk 0 also carries the shares. */
    public double[] table() {
        return table;
    }

    /** Expected counts after a run, laid out like the table. The model may overwrite it. */
    public double[] histogram() {
        return histogram;
    }

    public int offset(int chunk) {
        return offsets[chunk];
    }

    public int stride() {
        return stride;
    }

    /**
     * Fills the histogram and returns the log-likelihood.
     *
     * @param headroom the model has multiplied chunk 0 by 2 to this power, to put off underflow
     * @param exact for the patterns that underflow all the same
     */
    public double run(int headroom, LogJoint exact) {
        Arrays.fill(histogram, 0);
        byte[][] codes = patterns.codes();
        double[] weights = patterns.weights();
        Sum logLikelihood = Sum.create();
        for (int first = 0; first < weights.length; first += BLOCK) {
            int count = Math.min(BLOCK, weights.length - first);
            Arrays.fill(joint, 1);
            for (int chunk = 0; chunk < codes.length; chunk++) {
                kernel.multiply(joint, stride, first, count, codes[chunk], table, offsets[chunk]);
            }
            double product = 1;
            long exponent = 0;
            for (int i = 0; i < count; i++) {
                double weight = weights[first + i];
                double density = 0;
                for (int k = 0; k < classes; k++) {
                    density += joint[i * stride + k];
                }
                if (density >= SMALLEST_TRUSTED) {
                    scales[i] = weight / density;
                    long bits = Double.doubleToRawLongBits(density);
                    product *= Double.longBitsToDouble((bits & MANTISSA) | ONE);
                    exponent += (bits >>> 52) - Double.MAX_EXPONENT - headroom;
                } else {
                    exact.of(first + i, memberships);
                    logLikelihood.add(weight * Classwise.toMemberships(memberships));
                    System.arraycopy(memberships, 0, joint, i * stride, classes);
                    scales[i] = weight;
                }
                if (i + 1 == count || weights[first + i + 1] != weight) {
                    logLikelihood.add(weight * (Math.log(product) + exponent * LN_2));
                    product = 1;
                    exponent = 0;
                }
            }
            for (int chunk = 0; chunk < codes.length; chunk++) {
                kernel.scatter(joint, scales, stride, first, count, codes[chunk], histogram, offsets[chunk]);
            }
        }
        return logLikelihood.getAsDouble();
    }
}
