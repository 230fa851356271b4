package tricoin.report.mixture;

import java.util.Collection;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import tricoin.analysis.mixture.Histories.Iteration;
import tricoin.report.document.Axis;
import tricoin.report.document.Chart;
import tricoin.report.document.Series;

/** Curves over the iterations of EM. */
public final class Convergence {
    static final Axis ITERATIONS = Axis.scaled("Iteration", Axis.Scale.WHOLE).between(0.0, null);

    private static final int EARLY_POINTS = 60;
    private static final int LONG_HISTORY = 12;

    private Convergence() {}

    /** Every early iteration, where the curve bends, and fewer and fewer of the later ones. */
    public static Series curve(
            String name, Series.Mark mark, int colour, List<Iteration> history, ToDoubleFunction<Iteration> value) {
        int last = history.size() - 1;
        List<double[]> points = IntStream.concat(
                        IntStream.iterate(0, at -> at < last, at -> at + 1 + at / EARLY_POINTS), IntStream.of(last))
                .mapToObj(at -> new double[] {at, value.applyAsDouble(history.get(at))})
                .toList();
        return new Series(name, mark, colour, points);
    }

    /** A random start lies far below all that follows, so the axis begins where the first step lands. */
    public static Chart chart(List<Series> curves, Collection<List<Iteration>> histories) {
        boolean brief = histories.size() == 1 || histories.stream().allMatch(history -> history.size() < LONG_HISTORY);
        Double floor = brief
                ? null
                : histories.stream()
                        .flatMap(history -> history.stream().skip(1))
                        .mapToDouble(Iteration::logLikelihood)
                        .min()
                        .orElseThrow();
        return new Chart(ITERATIONS, Axis.linear("Log-likelihood").between(floor, null), curves);
    }
}
