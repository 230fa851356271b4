package tricoin.estimate.inference;

import tricoin.estimate.covariates.Separation;
import tricoin.estimate.covariates.Strata;

/** The logits of the shares as the first parameters of an information matrix, and the errors that follow from them. */
final class ShareBlock {
    private final Strata strata;
    private final Estimates peak;
    private final int classes;
    private final double[] shares;
    private final Separation separation;

    ShareBlock(Strata strata, Estimates peak) {
        this.strata = strata;
        this.peak = peak;
        classes = peak.classes();
        shares = strata.shares(peak.logits(strata), classes);
        separation = Separation.of(strata, shares, classes);
    }

    int size() {
        return (classes - 1) * strata.terms();
    }

    /**
     * Adds the information if classes were seen. Logits that run off to infinity are pinned, like probabilities on the
     * boundary: nothing else depends on how far they have run.
     */
    void addComplete(double pseudoCases, double[][] information, double[] yardsticks) {
        double n = strata.totalWeight();
        double[][] own = strata.information(shares, classes, stratum -> strata.weight(stratum) * (1 + pseudoCases / n));
        for (int row = 0; row < size(); row++) {
            for (int column = 0; column < size(); column++) {
                for (double[] direction : separation.directions()) {
                    own[row][column] += n * direction[row] * direction[column];
                }
                information[row][column] += own[row][column];
            }
            yardsticks[row] = own[row][row];
        }
    }

    /** Writes the errors of the shares, the coefficients and the curves. */
    void fill(Inverse covariance, Estimates errors) {
        for (int k = 0; k < classes; k++) {
            double[] gradient = new double[size()];
            // Covariates that decide the class put its share on the boundary in every row, though not on average.
            double fromBoundary = 0;
            for (int stratum = 0; stratum < strata.count(); stratum++) {
                double part = strata.weight(stratum) / strata.totalWeight();
                double share = shares[stratum * classes + k];
                strata.addGradient(stratum, shares, k, part, gradient);
                fromBoundary += part * Math.min(share, 1 - share);
            }
            errors.shares()[k] = Wald.onBoundary(fromBoundary) ? Double.NaN : covariance.length(0, gradient);
            for (int term = 0; k > 0 && term < errors.coefficients()[k].length; term++) {
                gradient = strata.coefficientGradient(classes, k, term);
                errors.coefficients()[k][term] =
                        separation.moves(gradient) ? Double.NaN : covariance.length(0, gradient);
            }
        }
        for (int varied = 0; varied < strata.covariates().size(); varied++) {
            fillCurve(varied, covariance, errors);
        }
    }

    private void fillCurve(int varied, Inverse covariance, Estimates errors) {
        Strata points = Strata.along(strata.covariates(), varied);
        double[] along = points.shares(peak.logits(points), classes);
        for (int point = 0; point < points.count(); point++) {
            for (int k = 0; k < classes; k++) {
                double[] gradient = new double[size()];
                points.addGradient(point, along, k, 1, gradient);
                if (!Wald.onBoundary(along[point * classes + k]) && !separation.moves(gradient)) {
                    errors.curves()[k][varied][point] = covariance.length(0, gradient);
                }
            }
        }
    }
}
