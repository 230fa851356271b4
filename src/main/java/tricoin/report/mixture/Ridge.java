package tricoin.report.mixture;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tricoin.analysis.mixture.Histories.Iteration;
import tricoin.estimate.coins.CoinsFit;
import tricoin.report.document.Axis;
import tricoin.report.document.Cell;
import tricoin.report.document.Chart;
import tricoin.report.document.Figure;
import tricoin.report.document.Precision;
import tricoin.report.document.Series;
import tricoin.report.document.Series.Mark;
import tricoin.report.document.Table;

/**
 * Single tosses fix only πp + (1 − π)q. Drawn by its two terms, that is a straight line on which every start ends,
 * whatever its π.
 */
final class Ridge {
    private final Fitted fitted;
    private final double overall;
    private final Map<Integer, List<Iteration>> paths;
    private final boolean threeCoins;

    Ridge(Fitted fitted, CoinsFit fit, Paths paths) {
        this.fitted = fitted;
        this.overall = fit.overallRate();
        this.paths = paths.drawn();
        this.threeCoins = fitted.classes() == 2;
    }

    List<String> verdict() {
        String learnable = threeCoins ? "πp + (1 − π)q" : "the overall rate";
        boolean prior = fitted.summary().objective() != fitted.summary().logLikelihood();
        return List.of(
                "From single tosses only %s can be learned: it is %s."
                        .formatted(
                                learnable,
                                Precision.resolving(Math.max(1e-12, Math.min(overall, 1 - overall)))
                                        .percent(overall)),
                (threeCoins ? "Every π, p and q" : "Every mixture") + " with that overall rate fits equally well. "
                        + (prior
                                ? "It is the prior, not the data, that picks the point shown."
                                : "EM lands on this ridge in one step, at a point that its start decides."));
    }

    Figure figure() {
        List<Series> series = new ArrayList<>(List.of(
                new Series("The ridge", Mark.LINE, 2, List.of(new double[] {0, overall}, new double[] {overall, 0}))));
        List<double[]> starts = new ArrayList<>();
        List<double[]> ends = new ArrayList<>();
        List<String> columns = new ArrayList<>(List.of("Start"));
        for (String moment : List.of(" at the start", " at the end")) {
            (threeCoins ? Stream.of("π", "p", "q") : Stream.of("First share", "First rate", "Second rate"))
                    .forEach(name -> columns.add(name + moment));
        }
        columns.add("Log-likelihood");
        Table.Builder table = Table.of("ridge", "Where the starts begin and end", columns)
                .note(
                        "The axes are the two parts of the overall rate. Every point on the line has the same likelihood.");
        paths.forEach((start, history) -> {
            Iteration last = history.get(history.size() - 1);
            starts.add(terms(history.get(0)));
            ends.add(terms(last));
            series.add(new Series("", Mark.FAINT, Series.GREY, List.of(terms(history.get(0)), terms(last))));
            table.row("Start " + start, cells(history.get(0)), cells(last), Cell.fixed(last.logLikelihood(), 6));
        });
        series.add(new Series("Start", Mark.RINGS, Series.INK, starts));
        series.add(new Series("End", Mark.POINTS, 0, ends));
        Axis across =
                Axis.linear(threeCoins ? "πp" : "From " + fitted.names().get(0)).between(0.0, null);
        return new Figure(
                new Chart(
                        across,
                        Axis.linear(threeCoins ? "(1 − π)q" : "From the other coins")
                                .between(0.0, null),
                        series),
                table.build());
    }

    private static double[] terms(Iteration line) {
        double[] rates = requireNonNull(line.rates());
        return new double[] {
            line.shares()[0] * rates[0],
            IntStream.range(1, rates.length)
                    .mapToDouble(coin -> line.shares()[coin] * rates[coin])
                    .sum()
        };
    }

    private static List<Cell> cells(Iteration line) {
        double[] rates = requireNonNull(line.rates());
        return Stream.of(line.shares()[0], rates[0], rates[1])
                .map(Cell::probability)
                .toList();
    }
}
