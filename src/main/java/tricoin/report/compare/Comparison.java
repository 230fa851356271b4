package tricoin.report.compare;

import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.Collectors;
import tricoin.Refusal;
import tricoin.report.Exports;
import tricoin.report.document.Numbers;
import tricoin.report.document.Report;

/** Some fits side by side, as their page, a shared link and the exports show them. */
public final class Comparison {
    private final String title;
    private final List<Entry> entries;
    private final Report report;

    Comparison(String title, List<Entry> entries, Report report) {
        this.title = title;
        this.entries = entries;
        this.report = report;
    }

    /** The query that names these fits. */
    static String query(List<Entry> entries) {
        return entries.stream().map(entry -> "fit=" + entry.fit().id).collect(Collectors.joining("&", "?", ""));
    }

    public String query() {
        return query(entries);
    }

    public List<Entry> entries() {
        return entries;
    }

    public Report report() {
        return report;
    }

    public Exports.Heading heading() {
        List<String> datasets =
                entries.stream().map(entry -> entry.dataset().name).distinct().toList();
        return new Exports.Heading(
                title, "A comparison" + (datasets.isEmpty() ? "" : " · " + Numbers.listed(datasets)), "");
    }

    public Response file(String name) {
        if (entries.isEmpty()) {
            throw Refusal.invalid("This comparison has no fit left to export.");
        }
        return Exports.file(name, heading(), report);
    }

    public Comparison withoutUnits() {
        return new Comparison(title, entries, report.withoutUnits());
    }
}
