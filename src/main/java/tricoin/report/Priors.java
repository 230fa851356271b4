package tricoin.report;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tricoin.estimate.rate.BetaPrior;
import tricoin.report.document.Axis;
import tricoin.report.document.Chart;
import tricoin.report.document.Numbers;
import tricoin.report.document.Series;

/** Names and draws Beta distributions in reports. */
public final class Priors {
    private Priors() {}

    /** "Beta(2, 8)". A grouping comma would read as a third number, so thousands are spaced. */
    public static String formula(BetaPrior beta) {
        return Stream.of(beta.alpha(), beta.beta())
                .map(shape -> Numbers.brief(shape).replace(',', '\u202f'))
                .collect(Collectors.joining(", ", "Beta(", ")"));
    }

    /** Densities over the same rates. */
    public static Chart densityChart(List<Double> rates, List<Series> curves) {
        return new Chart(
                Axis.linear("Rate").between(rates.get(0), rates.get(rates.size() - 1)),
                Axis.scaled("Density", Axis.Scale.UNLABELLED).between(0.0, null),
                curves);
    }

    /** "a uniform prior, Beta(1, 1)". */
    public static String described(BetaPrior prior) {
        String kind = prior.equals(BetaPrior.UNIFORM)
                ? "a uniform prior, "
                : prior.equals(BetaPrior.JEFFREYS) ? "Jeffreys’ prior, " : "the prior ";
        return kind + formula(prior);
    }
}
