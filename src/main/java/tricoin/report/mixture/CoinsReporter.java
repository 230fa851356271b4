package tricoin.report.mixture;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tricoin.analysis.AnalysisRequest;
import tricoin.analysis.Fit;
import tricoin.analysis.Model;
import tricoin.analysis.mixture.CoinsResult;
import tricoin.analysis.mixture.Histories;
import tricoin.analysis.mixture.Verdicts;
import tricoin.estimate.coins.CoinsFit;
import tricoin.estimate.coins.FittedCounts;
import tricoin.platform.Formats;
import tricoin.report.Priors;
import tricoin.report.document.Axis;
import tricoin.report.document.Cell;
import tricoin.report.document.Chart;
import tricoin.report.document.Facts;
import tricoin.report.document.Figure;
import tricoin.report.document.Numbers;
import tricoin.report.document.Precision;
import tricoin.report.document.Section;
import tricoin.report.document.Series;
import tricoin.report.document.Series.Mark;
import tricoin.report.document.Table;

@Singleton
class CoinsReporter extends MixtureReporter {
    CoinsReporter(Histories histories) {
        super(histories);
    }

    @Override
    public Model model() {
        return Model.COINS;
    }

    /** Single tosses lead with their verdict, which the fit of one coin would not show. */
    @Override
    public @Nullable Integer preferred(List<Fit> fits) {
        return fits.stream()
                .filter(fit -> Verdicts.isSingleTosses(
                        fit.result(CoinsResult.class).summary().identifiability()))
                .map(fit -> fit.classes)
                .findFirst()
                .orElseGet(() -> super.preferred(fits));
    }

    @Override
    Findings findings(Fitted fitted, Paths paths) {
        CoinsResult result = (CoinsResult) fitted.shown();
        CoinsFit fit = result.estimate();
        Precision precision = Precision.resolving(closestApproach(fit.rates()));
        if (Verdicts.isSingleTosses(fit.summary().identifiability())) {
            Ridge ridge = new Ridge(fitted, fit, paths);
            return new Findings(
                    ridge.verdict(),
                    List.of(Section.open("The ridge", ridge.figure(), estimates(fitted, fit, precision))),
                    method(fitted, result));
        }
        return new Findings(
                List.of(headline(fitted, fit, precision), basis(fit, precision)),
                List.of(Section.open("The coins", counts(fitted, fit, precision), estimates(fitted, fit, precision))),
                method(fitted, result));
    }

    /** How near an inner rate comes to 0 or 1, which decides the digits that it needs. */
    private static double closestApproach(double[] rates) {
        return Arrays.stream(rates).map(rate -> Math.min(rate, 1 - rate)).max().stream()
                .filter(distance -> distance > 0)
                .findFirst()
                .orElse(1);
    }

    private static String headline(Fitted fitted, CoinsFit fit, Precision precision) {
        if (fitted.classes() == 1) {
            return "Taken as one coin, the rate is " + precision.percent(fit.rates()[0]) + ".";
        }
        if (!fit.summary().identifiability().identified()) {
            return "These counts cannot separate " + fitted.count(fitted.classes()) + ".";
        }
        List<String> parts = fitted.byClass(coin -> precision.percent(fit.rates()[coin]) + " in "
                + Numbers.percent(fit.summary().shares()[coin]) + (coin == 0 ? " of units" : ""));
        return "With " + fitted.count(fitted.classes()) + ", the hidden rates are " + Numbers.listed(parts) + ".";
    }

    private static String basis(CoinsFit fit, Precision precision) {
        String trials = fit.fewestTrials() == fit.mostTrials()
                ? Formats.of(fit.mostTrials(), "trial")
                : Formats.grouped(fit.fewestTrials()) + " to " + Formats.of(fit.mostTrials(), "trial");
        return "The data are %s units of %s each. The fitted rate overall is %s."
                .formatted(Numbers.count(fit.summary().n()), trials, precision.percent(fit.overallRate()));
    }

    private static Table estimates(Fitted fitted, CoinsFit fit, Precision precision) {
        double[] shares = fit.summary().shares();
        Table.Builder table = Table.of("estimates", "Estimates", "Parameter", "Estimate");
        if (fitted.classes() == 2) {
            return table.row(Cell.swatch(0, "π, the share of " + fitted.names().get(0)), Cell.probability(shares[0]))
                    .row(Cell.swatch(0, "p, the rate of " + fitted.names().get(0)), precision.cell(fit.rates()[0]))
                    .row(Cell.swatch(1, "q, the rate of " + fitted.names().get(1)), precision.cell(fit.rates()[1]))
                    .row("πp + (1 − π)q, the overall rate", precision.cell(fit.overallRate()))
                    .note("A hidden coin, with chance π, picks which of the other two is tossed.")
                    .build();
        }
        for (int coin = 0; coin < shares.length; coin++) {
            table.row(Cell.swatch(coin, "Share of " + fitted.names().get(coin)), Cell.probability(shares[coin]))
                    .row(Cell.swatch(coin, "Rate of " + fitted.names().get(coin)), precision.cell(fit.rates()[coin]));
        }
        return table.build();
    }

    private static Figure counts(Fitted fitted, CoinsFit fit, Precision precision) {
        List<FittedCounts.Bin> bins = fit.counts().bins();
        boolean whole = fit.counts().bySuccesses();
        List<String> places = bins.stream()
                .map(bin -> whole ? Numbers.count(bin.from()) : Numbers.brief((bin.from() + bin.to()) / 2))
                .toList();
        List<Series> series = new ArrayList<>(fitted.byClass(coin ->
                Series.of("Fitted: " + fitted.names().get(coin), Mark.STACKED_BARS, coin, bins.size(), at ->
                        new double[] {at, bins.get(at).fittedByClass()[coin]})));
        series.add(Series.of("Observed", Mark.RINGS, Series.INK, bins.size(), at ->
                new double[] {at, bins.get(at).observed()}));

        List<String> columns = new ArrayList<>(List.of(whole ? "Successes" : "Rate in the unit", "Observed", "Fitted"));
        columns.addAll(fitted.names());
        Table.Builder table = Table.of("counts", "Observed and fitted counts", columns)
                .note("Where the fit is good, each ring sits on top of its bar.");
        for (FittedCounts.Bin bin : bins) {
            table.row(
                    whole ? Cell.count(bin.from()) : precision.plain(bin.from()) + " to " + precision.plain(bin.to()),
                    Cell.count(bin.observed()),
                    Cell.fixed(bin.fitted(), 1),
                    fitted.byClass(coin -> Cell.fixed(bin.fittedByClass()[coin], 1)));
        }
        return new Figure(
                new Chart(
                        Axis.categories(whole ? "Successes in a unit" : "Rate in a unit", places),
                        Axis.linear("Units").between(0.0, null),
                        series),
                table.build());
    }

    private static Facts method(Fitted fitted, CoinsResult result) {
        AnalysisRequest request = fitted.subject().request();
        return Facts.none()
                .and("Observations", result.reading())
                .and(
                        "Model",
                        "Each unit picks one of " + fitted.count(fitted.classes())
                                + " and tosses it. The log-likelihood includes the binomial coefficients, and N counts units.")
                .and(
                        "Prior on each rate",
                        request.prior() == null
                                ? null
                                : Priors.formula(request.priorOrUniform()) + ", so the rates are MAP estimates")
                .and("Shares", Boolean.TRUE.equals(request.fixedShares()) ? "Held at their start" : null);
    }
}
