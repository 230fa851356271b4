package tricoin.report.document;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tricoin.estimate.rate.Interval;

/** How many decimals a set of related rates is shown with, so that they line up and their differences show. */
public record Precision(int decimals) {
    public static final Precision USUAL = new Precision(4);

    private static final int MOST_DECIMALS = 12;
    private static final double TINY = 1e-5;

    /** Enough decimals to give a spread of this width three significant digits. */
    public static Precision resolving(double width) {
        double needed = 2 - Math.floor(Math.log10(width));
        return new Precision((int) Math.max(USUAL.decimals, Math.min(MOST_DECIMALS, needed)));
    }

    /** For tables. */
    public String plain(double rate) {
        return isTiny(rate) ? Numbers.scientific(rate) : Numbers.fixed(rate, decimals);
    }

    /** For sentences, with one digit fewer. */
    public String percent(double rate) {
        return isTiny(rate) ? Numbers.scientific(rate) : Numbers.fixed(100 * rate, decimals - 3) + "%";
    }

    public Cell cell(@Nullable Double rate) {
        return Cell.number(rate, this::plain);
    }

    /** The low end and the high end. */
    public List<Cell> cells(@Nullable Interval interval) {
        return interval == null ? List.of(Cell.NONE, Cell.NONE) : List.of(cell(interval.low()), cell(interval.high()));
    }

    private boolean isTiny(double rate) {
        return decimals > 7 && rate != 0 && Math.abs(rate) < TINY;
    }
}
