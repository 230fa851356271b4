package tricoin.report.document;

import java.util.List;

/** What to draw, in terms that static/charts.js turns into ECharts options. */
public record Chart(Axis x, Axis y, List<Series> series) {
    public static Chart of(Axis x, Axis y, Series... series) {
        return new Chart(x, y, List.of(series));
    }
}
