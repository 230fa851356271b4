package tricoin.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tricoin.analysis.Analysis;
import tricoin.dataset.ColumnSummary;
import tricoin.dataset.DatasetVersion;
import tricoin.dataset.Datasets;
import tricoin.dataset.RowFilter;
import tricoin.platform.Formats;
import tricoin.report.document.Table;
import tricoin.table.Spelling;

/**
 * An analysis's row filters, as a report gives them. Values that say who or what a row is about are counted in the words,
 * and named only in a table that a shared link leaves out.
 *
 * @param words null if there are no filters
 */
public record ChosenRows(@Nullable String words, Optional<Table> units) {
    public static ChosenRows of(Analysis analysis, Datasets datasets) {
        List<RowFilter> filters = analysis.request().rowFilters();
        if (filters.isEmpty()) {
            return new ChosenRows(null, Optional.empty());
        }
        DatasetVersion version = datasets.versionById(analysis.versionId);
        List<String> clauses = new ArrayList<>();
        Table.Builder units = Table.of("chosen-rows", "The values that chose the rows", "Column", "Value")
                .perUnit(true);
        for (RowFilter filter : filters) {
            String column = Spelling.quote(filter.column());
            if (namesUnits(version.column(filter.column()))) {
                clauses.add(column + " is among " + Formats.of(filter.values().size(), "chosen value"));
                filter.values().forEach(value -> units.row(filter.column(), value.isEmpty() ? "missing" : value));
            } else {
                clauses.add(filter.values().stream()
                        .map(value -> value.isEmpty() ? "missing" : Spelling.quote(value))
                        .collect(Collectors.joining(" or ", column + " is ", "")));
            }
        }
        return new ChosenRows(
                String.join(", and ", clauses),
                Optional.of(units.build()).filter(table -> !table.rows().isEmpty()));
    }

    private static boolean namesUnits(ColumnSummary column) {
        return column.identifier() || column.unique() || column.labels().isEmpty();
    }
}
