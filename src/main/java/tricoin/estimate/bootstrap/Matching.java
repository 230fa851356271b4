package tricoin.estimate.bootstrap;

import java.util.Arrays;
import tricoin.estimate.inference.Estimates;

/** Pairs the classes of two fits so that the squared differences of their probabilities are least. */
public final class Matching {
    private Matching() {}

    /** For each class of the reference, its counterpart in the other fit. */
    public static int[] of(Estimates reference, Estimates other) {
        int classes = reference.classes();
        double[][] costs = new double[classes][classes];
        for (int k = 0; k < classes; k++) {
            for (int candidate = 0; candidate < classes; candidate++) {
                double[][] own = reference.probabilities()[k];
                double[][] theirs = other.probabilities()[candidate];
                for (int item = 0; item < own.length; item++) {
                    for (int label = 0; label < own[item].length; label++) {
                        costs[k][candidate] += Math.pow(own[item][label] - theirs[item][label], 2);
                    }
                }
            }
        }
        return cheapest(costs);
    }

    /** The Hungarian method: each row in turn is placed by a shortest path of reassignments. */
    static int[] cheapest(double[][] costs) {
        int size = costs.length;
        double[] rowPrices = new double[size];
        double[] columnPrices = new double[size + 1];
        // The last column is a dummy that holds the row being placed.
        int[] rowOf = new int[size + 1];
        Arrays.fill(rowOf, -1);
        for (int row = 0; row < size; row++) {
            rowOf[size] = row;
            place(costs, rowPrices, columnPrices, rowOf);
        }
        int[] columnOf = new int[size];
        for (int column = 0; column < size; column++) {
            columnOf[rowOf[column]] = column;
        }
        return columnOf;
    }

    private static void place(double[][] costs, double[] rowPrices, double[] columnPrices, int[] rowOf) {
        int size = costs.length;
        double[] slack = new double[size + 1];
        Arrays.fill(slack, Double.POSITIVE_INFINITY);
        int[] before = new int[size];
        boolean[] reached = new boolean[size + 1];
        int at = size;
        while (rowOf[at] >= 0) {
            reached[at] = true;
            int nearest = size;
            for (int column = 0; column < size; column++) {
                double reduced = costs[rowOf[at]][column] - rowPrices[rowOf[at]] - columnPrices[column];
                if (!reached[column] && reduced < slack[column]) {
                    slack[column] = reduced;
                    before[column] = at;
                }
                nearest = !reached[column] && slack[column] < slack[nearest] ? column : nearest;
            }
            double step = slack[nearest];
            for (int column = 0; column <= size; column++) {
                if (reached[column]) {
                    rowPrices[rowOf[column]] += step;
                    columnPrices[column] -= step;
                } else {
                    slack[column] -= step;
                }
            }
            at = nearest;
        }
        for (; at != size; at = before[at]) {
            rowOf[at] = rowOf[before[at]];
        }
    }
}
