package tricoin.estimate.mixture;

import java.util.Arrays;

/**
 * Patterns as the row loop reads them: a pattern's probability in a class is a product of table entries, one for each
 * chunk, picked by a one-byte code.
 *
 * @param codes [chunk][pattern]
 * @param codeCounts how many different codes each chunk can hold
 * @param weights quickest when equal ones are neighbours, as {@link #loopOrder} puts them
 */
public record CodedPatterns(byte[][] codes, int[] codeCounts, double[] weights) {
    public static final int MOST_CODES = 256;

    /** The given patterns in the order that suits the row loop, which takes one logarithm for a run of equal weights. */
    public static int[] loopOrder(Patterns all, int[] patterns) {
        double[] ascending = Arrays.stream(patterns).mapToDouble(all::weight).toArray();
        Arrays.sort(ascending);
        int[] taken = new int[patterns.length];
        int[] order = new int[patterns.length];
        for (int pattern : patterns) {
            int first = firstNotBelow(ascending, all.weight(pattern));
            order[first + taken[first]++] = pattern;
        }
        return order;
    }

    private static int firstNotBelow(double[] ascending, double value) {
        int low = 0;
        int high = ascending[0] == value ? 0 : ascending.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (ascending[middle] < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
