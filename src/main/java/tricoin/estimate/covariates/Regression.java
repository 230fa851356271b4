package tricoin.estimate.covariates;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How covariates predict the class: a multinomial logit against class 0, the largest.
 *
 * @param coefficients [class][term], in the covariates' own units; term 0 is the intercept
 * @param separated [class][term]: whether the coefficient has no finite estimate, and is only where EM stopped
 */
public record Regression(List<Covariate> covariates, double[][] coefficients, boolean[][] separated) {
    static Regression of(Strata strata, double[] logits, int classes) {
        Separation separation = Separation.of(strata, strata.shares(logits, classes), classes);
        boolean[][] separated = new boolean[classes][strata.terms()];
        for (int k = 1; k < classes; k++) {
            for (int term = 0; term < strata.terms(); term++) {
                separated[k][term] = separation.moves(strata.coefficientGradient(classes, k, term));
            }
        }
        return new Regression(strata.covariates(), strata.coefficients(logits, classes), separated);
    }

    public List<String> terms() {
        return Stream.concat(Stream.of(Covariate.INTERCEPT), covariates.stream().flatMap(each -> each.terms().stream()))
                .toList();
    }

    public List<String> termsInWords() {
        return Stream.concat(Stream.of("Intercept"), covariates.stream().flatMap(each -> each.termsInWords().stream()))
                .toList();
    }

    public int firstTerm(Covariate covariate) {
        return 1
                + covariates.stream()
                        .limit(covariates.indexOf(covariate))
                        .mapToInt(each -> each.terms().size())
                        .sum();
    }

    /** Whether any of the covariate's coefficients has no finite estimate. */
    public boolean separates(Covariate covariate) {
        int first = firstTerm(covariate);
        return IntStream.range(first, first + covariate.terms().size())
                .anyMatch(term -> Arrays.stream(separated).anyMatch(byTerm -> byTerm[term]));
    }

    /** Shares along each covariate's grid, with the others at their typical values: [class][covariate][point]. */
    public static double[][][] curves(List<Covariate> covariates, double[][] coefficients) {
        int classes = coefficients.length;
        double[][][] curves = new double[classes][covariates.size()][];
        for (int varied = 0; varied < covariates.size(); varied++) {
            Strata points = Strata.along(covariates, varied);
            double[] shares = points.shares(points.logits(coefficients), classes);
            for (int k = 0; k < classes; k++) {
                curves[k][varied] = new double[points.count()];
                for (int point = 0; point < points.count(); point++) {
                    curves[k][varied][point] = shares[point * classes + k];
                }
            }
        }
        return curves;
    }
}
