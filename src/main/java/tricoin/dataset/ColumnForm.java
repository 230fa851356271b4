package tricoin.dataset;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tricoin.platform.Form;
import tricoin.table.Spelling;

/**
 * The form for one column's settings.
 *
 * @param number from 1
 * @param labels as they are before merging, in the order of those that they count as
 * @param alike the other columns that have the same labels, and can be set along with this one
 */
public record ColumnForm(int number, ColumnSummary column, List<ColumnSummary.Label> labels, List<String> alike) {
    static ColumnForm of(DatasetVersion version, int number, ColumnSummary unmerged) {
        ColumnSummary column = version.columns().get(number - 1);
        List<ColumnSummary.Label> labels = unmerged.labels().stream()
                .sorted(Comparator.comparingInt(label -> rank(column, label)))
                .toList();
        List<String> alike = version.columns().stream()
                .filter(other -> !other.equals(column) && !other.identifier() && other.distinct() > 1)
                .filter(other -> !other.labels().isEmpty()
                        && other.settings().merges().equals(column.settings().merges()))
                .filter(other -> keys(other).equals(keys(column)))
                .map(ColumnSummary::name)
                .toList();
        return new ColumnForm(number, column, labels, alike);
    }

    public String alikeNames() {
        return Spelling.list(alike);
    }

    Form current() {
        ColumnSettings settings = column.settings();
        Form form = Form.empty()
                .with("description", column.description())
                .with("missing", String.join("\n", settings.missingCodes()))
                .with("identifier", settings.identifier() ? "on" : null)
                .with("decimalMark", settings.decimalMark())
                .with("success", "");
        for (int i = 0; i < labels.size(); i++) {
            ColumnSummary.Label label = labels.get(i);
            String target = target(column, label);
            form = form.with("label-" + i, label.text())
                    .with("as-" + i, target.equals(label.text()) ? "" : target)
                    .with("rank-" + i, rank(column, label));
            if (form.has("success", "")
                    && settings.success() != null
                    && column.label(target).equals(column.label(settings.success()))) {
                form = form.with("success", i);
            }
        }
        return form;
    }

    /** The form names each label itself, so it still means the same if a batch has been added since it was opened. */
    List<ColumnChange> changes(Form form) {
        List<Integer> rows = IntStream.iterate(0, i -> form.optional("label-" + i) != null, i -> i + 1)
                .boxed()
                .toList();
        Map<String, String> merges = new HashMap<>(column.settings().merges());
        String success = form.has("success", "") ? "" : null;
        List<Integer> ranks = new ArrayList<>();
        for (int i : rows) {
            String label = form.value("label-" + i);
            merges.keySet().removeIf(from -> isSpelling(from, label));
            if (form.optional("as-" + i) != null) {
                merges.put(label, form.value("as-" + i));
            }
            success = form.has("success", i) ? typedTarget(form, i) : success;
            ranks.add(requireNonNullElse(ReadingForm.whole(form, "rank-" + i, 0, 1000), Integer.MAX_VALUE));
        }
        List<Integer> ranked =
                rows.stream().sorted(Comparator.comparing(ranks::get)).toList();
        // Renaming labels must not reorder them, so an order is kept once anything here has been touched.
        boolean ordered =
                !ranked.equals(rows) || !merges.equals(column.settings().merges());
        List<String> order = ordered
                ? ranked.stream().map(i -> typedTarget(form, i)).distinct().toList()
                : null;
        List<String> names = Stream.concat(
                        Stream.of(column.name()), form.checked("alike") ? alike.stream() : Stream.empty())
                .toList();
        return List.of(
                new ColumnChange(
                        names,
                        null,
                        form.value("missing").lines().toList(),
                        null,
                        merges,
                        order,
                        success,
                        null,
                        form.optional("decimalMark")),
                new ColumnChange(
                        List.of(column.name()),
                        form.value("description"),
                        null,
                        null,
                        null,
                        null,
                        null,
                        form.checked("identifier"),
                        null));
    }

    private boolean isSpelling(String text, String label) {
        Optional<ColumnSummary.Label> found = ColumnSummary.find(labels, text);
        return found.isPresent() && found.equals(ColumnSummary.find(labels, label));
    }

    private static String typedTarget(Form form, int row) {
        return requireNonNullElse(form.optional("as-" + row), form.value("label-" + row))
                .strip();
    }

    private static String target(ColumnSummary column, ColumnSummary.Label label) {
        return column.settings().merges().entrySet().stream()
                .filter(merge ->
                        ColumnSummary.find(List.of(label), merge.getKey()).isPresent())
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(label.text());
    }

    private static int rank(ColumnSummary column, ColumnSummary.Label label) {
        return column.label(target(column, label)).map(column.labels()::indexOf).orElse(0) + 1;
    }

    private static List<String> keys(ColumnSummary column) {
        return column.labels().stream().map(ColumnSummary.Label::key).sorted().toList();
    }
}
