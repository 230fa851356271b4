package tricoin.report.document;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Series with the same name share one entry in the legend.
 *
 * @param colour an index into the palette, {@link #GREY} or {@link #INK}; a class keeps its index everywhere, and parts are shaded by theirs
 * @param points each {x, y}, with more after them for some marks
 */
public record Series(String name, Mark mark, int colour, List<double[]> points) {
    public static final int GREY = -1;
    public static final int INK = -2;
    static final int COLOURS = 12;

    public enum Mark {
        LINE,
        DASHED,
        /** A thin line, for one of many. */
        FAINT,
        AREA,
        /** A line with a symbol at each point. */
        CONNECTED,
        POINTS,
        RINGS,
        BARS,
        STACKED_BARS,
        /** A point with its whiskers: {x, y, low, high}. They run across when the y axis has categories. */
        INTERVALS,
        /** A shaded range: {x, low, high}. */
        BAND,
        /** One label's part of each cell's bar, over two axes of categories: {x, y, its share, the shares before it}. */
        PARTS,
        /** A heat map from zero up, over two axes of categories: {x, y, value}. */
        HEAT
    }

    public static Series of(String name, Mark mark, int colour, List<Double> x, List<Double> y) {
        return of(name, mark, colour, x.size(), index -> new double[] {x.get(index), y.get(index)});
    }

    public static Series of(String name, Mark mark, int colour, int count, IntFunction<double[]> point) {
        return new Series(
                name, mark, colour, IntStream.range(0, count).mapToObj(point).toList());
    }
}
