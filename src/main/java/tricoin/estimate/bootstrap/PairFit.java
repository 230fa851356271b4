package tricoin.estimate.bootstrap;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import tricoin.estimate.covariates.Cases;
import tricoin.estimate.covariates.Strata;
import tricoin.estimate.inference.CrossTables;
import tricoin.estimate.inference.Estimates;
import tricoin.estimate.inference.Slots;

/**
 * Bivariate residuals: Pearson's X² of each item pair's table, over the cases that answered both, divided by
 * (R − 1)(R′ − 1) for items of R and R′ labels. Pairs are in the order (1, 0), (2, 0), (2, 1), (3, 0), and so on.
 */
final class PairFit {
    private final Slots slots;
    private final Estimates fit;
    private final double[][] observed;
    private final double[][] expected;

    /** [class][slot] */
    private final double[][] chances;

    /** @param slots of the observed data, so that a replicate in which a label is absent has the same tables */
    private PairFit(Slots slots, Estimates fit) {
        this.slots = slots;
        this.fit = fit;
        observed = new double[slots.count()][slots.count()];
        expected = new double[slots.count()][slots.count()];
        chances = new double[fit.classes()][slots.count()];
        for (int item = 0; item < slots.items(); item++) {
            for (int label : slots.labels(item)) {
                for (int k = 0; k < chances.length; k++) {
                    chances[k][slots.of(item, label)] = fit.probabilities()[k][item][label];
                }
            }
        }
    }

    /** NaN for a pair that was never answered together, or that has an item with one label. */
    static double[] residuals(Cases cases, Slots slots, Estimates fit) {
        PairFit pairs = new PairFit(slots, fit);
        pairs.tabulate(cases);
        DoubleStream.Builder residuals = DoubleStream.builder();
        for (int item = 1; item < slots.items(); item++) {
            for (int other = 0; other < item; other++) {
                residuals.add(pairs.residual(item, other));
            }
        }
        return residuals.build().toArray();
    }

    private void tabulate(Cases cases) {
        CrossTables.forEachBlock(
                cases, slots, tables -> tables.addPairs(tables.cases().weights(), observed));
        Strata strata = cases.strata();
        int classes = fit.classes();
        double[] shares = strata.shares(fit.logits(strata), classes);
        for (int k = 0; k < classes; k++) {
            if (strata.count() == 1) {
                expect(k, observed, shares[k]);
            } else {
                expect(k, members(cases, shares, k), 1);
            }
        }
    }

    /** With covariates, those who answered a pair can have other shares than everyone has. */
    private double[][] members(Cases cases, double[] shares, int k) {
        double[][] members = new double[slots.count()][slots.count()];
        CrossTables.forEachBlock(cases, slots, tables -> {
            Cases part = tables.cases();
            double[] weights = new double[part.count()];
            Arrays.setAll(weights, i -> part.weights()[i] * shares[part.stratumOf()[i] * fit.classes() + k]);
            tables.addPairs(weights, members);
        });
        return members;
    }

    private void expect(int k, double[][] members, double factor) {
        for (int item = 1; item < slots.items(); item++) {
            for (int other = 0; other < item; other++) {
                double both = factor * sum(item, other, (row, column) -> members[row][column]);
                for (int row = slots.first(item); row < slots.first(item + 1); row++) {
                    for (int column = slots.first(other); column < slots.first(other + 1); column++) {
                        expected[row][column] += both * chances[k][row] * chances[k][column];
                    }
                }
            }
        }
    }

    private double residual(int item, int other) {
        if (sum(item, other, (row, column) -> observed[row][column]) == 0) {
            return Double.NaN;
        }
        double chiSquared = sum(item, other, (row, column) -> {
            double gap = observed[row][column] - expected[row][column];
            return gap == 0 ? 0 : gap * gap / expected[row][column];
        });
        return chiSquared / (labels(item) - 1) / (labels(other) - 1);
    }

    private int labels(int item) {
        return slots.first(item + 1) - slots.first(item);
    }

    private interface CellValue {
        double at(int row, int column);
    }

    private double sum(int item, int other, CellValue value) {
        double sum = 0;
        for (int row = slots.first(item); row < slots.first(item + 1); row++) {
            for (int column = slots.first(other); column < slots.first(other + 1); column++) {
                sum += value.at(row, column);
            }
        }
        return sum;
    }
}
