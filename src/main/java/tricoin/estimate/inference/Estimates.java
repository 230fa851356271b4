package tricoin.estimate.inference;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import tricoin.estimate.covariates.Covariate;
import tricoin.estimate.covariates.Regression;
import tricoin.estimate.covariates.Strata;

/**
 * One number for each quantity that a fit reports: its estimate, or else its standard error or one end of its
 * interval. NaN stands for a number that does not exist.
 *
 * @param probabilities [class][item][label]; a coin has one item with one label, its rate
 * @param coefficients [class][term]; no terms without covariates
 * @param curves [class][covariate][point]: the share along each covariate's grid
 */
public record Estimates(double[] shares, double[][][] probabilities, double[][] coefficients, double[][][] curves) {
    public static Estimates ofCoins(double[] shares, double[] rates) {
        return ofClasses(
                shares,
                Arrays.stream(rates).mapToObj(rate -> new double[][] {{rate}}).toArray(double[][][]::new));
    }

    public static Estimates ofClasses(double[] shares, double[][][] probabilities) {
        return new Estimates(shares, probabilities, new double[shares.length][0], new double[shares.length][0][]);
    }

    public static Estimates withCovariates(
            double[] shares, double[][][] probabilities, List<Covariate> covariates, double[][] coefficients) {
        return new Estimates(shares, probabilities, coefficients, Regression.curves(covariates, coefficients));
    }

    public int classes() {
        return shares.length;
    }

    /** For coins. */
    public double[] rates() {
        return Arrays.stream(probabilities).mapToDouble(coin -> coin[0][0]).toArray();
    }

    /** The standardised logits of the shares. Without covariates they are just the log shares. */
    public double[] logits(Strata strata) {
        return strata.covariates().isEmpty()
                ? Arrays.stream(shares).map(Math::log).toArray()
                : strata.logits(coefficients);
    }

    /** All the numbers, end to end. */
    public double[] flat() {
        return runs().flatMapToDouble(Arrays::stream).toArray();
    }

    /** The inverse of {@link #flat}: other numbers in this shape. */
    public Estimates shaped(double[] flat) {
        Estimates copy = new Estimates(shares.clone(), copy(probabilities), copy(coefficients), copy(curves));
        int at = 0;
        for (double[] run : copy.runs().toList()) {
            System.arraycopy(flat, at, run, 0, run.length);
            at += run.length;
        }
        return copy;
    }

    /** This shape, with no number in it yet. */
    Estimates blank() {
        return shaped(Arrays.stream(flat()).map(value -> Double.NaN).toArray());
    }

    private Stream<double[]> runs() {
        return Stream.of(new double[][][] {{shares}}, probabilities, new double[][][] {coefficients}, curves)
                .flatMap(Arrays::stream)
                .flatMap(Arrays::stream);
    }

    private static double[][][] copy(double[][][] values) {
        return Arrays.stream(values).map(Estimates::copy).toArray(double[][][]::new);
    }

    private static double[][] copy(double[][] values) {
        return Arrays.stream(values).map(double[]::clone).toArray(double[][]::new);
    }
}
