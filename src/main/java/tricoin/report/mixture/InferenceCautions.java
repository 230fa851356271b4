package tricoin.report.mixture;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tricoin.analysis.mixture.ClassesResult;
import tricoin.analysis.mixture.Verdicts;
import tricoin.estimate.bootstrap.Percentiles;
import tricoin.estimate.bootstrap.RatioTest;
import tricoin.estimate.covariates.Regression;
import tricoin.estimate.inference.Uncertainty;
import tricoin.platform.Formats;
import tricoin.report.document.Caution;
import tricoin.report.document.Numbers;
import tricoin.table.Spelling;

/** The doubts that standard errors, covariates and bootstraps raise. */
final class InferenceCautions {
    private static final int OFFERED_REPLICATES = 199;

    /** With fewer, the ends of a 95% interval lie beyond the most extreme replicates. */
    private static final int FEWEST_REPLICATES = 39;

    private static final double NOTABLE_FAILURES = 0.05;

    private InferenceCautions() {}

    static List<Caution> of(Fitted fitted) {
        return Stream.of(separation(fitted), noErrors(fitted), failures(fitted), dependence(fitted))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Caution> separation(Fitted fitted) {
        Regression regression = fitted.shown() instanceof ClassesResult result ? result.regression() : null;
        if (regression == null || !fitted.summary().emptyClasses().isEmpty()) {
            return Optional.empty();
        }
        List<String> names = regression.covariates().stream()
                .filter(regression::separates)
                .map(covariate -> Spelling.quote(covariate.name()))
                .toList();
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(new Caution(
                        "Some odds ratios have no finite value.",
                        "At some values of " + Numbers.listed(names) + " a class has no members at all. This is called"
                                + " separation: the coefficients concerned grow without end, and get no standard error.",
                        "The classes and their shares can still be read. For finite odds ratios, merge the rare levels,"
                                + " leave the covariate out, or add a little smoothing.",
                        requireNonNullElse(fitted.subject().request().smoothing(), 0.0) > 0
                                ? null
                                : new Caution.Rerun("Run with smoothing of 1", Map.of("smoothing", 1))));
    }

    /** The other reasons for having none are the user's own choice, or have a caution already. */
    private static Optional<Caution> noErrors(Fitted fitted) {
        Uncertainty.Status status = fitted.shown().uncertainty().status();
        boolean tooLarge = status == Uncertainty.Status.TOO_LARGE;
        if (fitted.added().intervals() != null
                || !(tooLarge
                        || (status == Uncertainty.Status.SINGULAR
                                && fitted.summary().sound()))) {
            return Optional.empty();
        }
        // The limit is checked against an upper bound on the estimates, so this leaves it some room.
        long replicates = Math.min(
                OFFERED_REPLICATES,
                Percentiles.MOST_VALUES / 2 / fitted.shown().estimates().flat().length);
        return Optional.of(new Caution(
                "There are no standard errors.",
                Verdicts.whyNoErrors(status, fitted.summary()),
                tooLarge
                        ? "The bootstrap gives intervals without it."
                        : "Use fewer " + fitted.model().plural()
                                + ". The bootstrap shows how far the estimates can move.",
                replicates < FEWEST_REPLICATES
                        ? null
                        : new Caution.Rerun(
                                "Run with bootstrap intervals",
                                Map.of("bootstrapIntervals", replicates, "classes", List.of(fitted.classes())))));
    }

    private static Optional<Caution> failures(Fitted fitted) {
        RatioTest.Result test = fitted.added().blrt();
        return test == null || test.failed() <= NOTABLE_FAILURES * (test.failed() + test.replicates())
                ? Optional.empty()
                : Optional.of(new Caution(
                        "Many replicates of the bootstrap test failed.",
                        "%s of %s did not converge, or found no better fit with the extra %s. The p-value rests on the others."
                                .formatted(
                                        Formats.grouped(test.failed()),
                                        Formats.grouped(test.failed() + test.replicates()),
                                        fitted.model().noun()),
                        "Lean on BIC instead, or allow more iterations."));
    }

    private static Optional<Caution> dependence(Fitted fitted) {
        return ItemPairs.of(fitted)
                .flatMap(ItemPairs::unexplained)
                .map(pairs -> new Caution(
                        "Some items go together more than the classes explain.",
                        "The model takes items to be independent within a class, and that fails for " + pairs + ".",
                        "Try one class more, or combine or drop one item of each pair."));
    }
}
