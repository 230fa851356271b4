package tricoin.dataset;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tricoin.Refusal;
import tricoin.platform.Form;
import tricoin.table.Spelling;

/**
 * The form in which rows are typed. Where rows are single tosses, it starts with a row for each label, so that only
 * their numbers are left to type.
 *
 * @param columns none if the dataset is too wide to type into
 */
public record TypingGrid(List<String> columns, List<Line> lines) {
    private static final int MOST_COLUMNS = 12;
    private static final int LINES = 3;

    public record Line(int number, List<Cell> cells, Cell times) {}

    public record Cell(String field, String column, String value) {}

    static TypingGrid of(DatasetVersion version, Form form) {
        List<String> names = version.columnNames();
        if (names.size() > MOST_COLUMNS) {
            return new TypingGrid(List.of(), List.of());
        }
        Form filled = form.values(timesField(0)).isEmpty() ? initial(version) : form;
        List<Line> lines = new ArrayList<>();
        for (int line = 0; line < LINES; line++) {
            List<Cell> cells = new ArrayList<>();
            for (int column = 0; column < names.size(); column++) {
                cells.add(new Cell(field(line, column), names.get(column), filled.value(field(line, column))));
            }
            lines.add(new Line(line + 1, cells, new Cell(timesField(line), "times", filled.value(timesField(line)))));
        }
        return new TypingGrid(names, lines);
    }

    static List<TypedRows.Entry> entries(Form form, DatasetVersion version) {
        List<String> names = version.columnNames();
        List<TypedRows.Entry> entries = new ArrayList<>();
        for (int line = 0; line < LINES; line++) {
            Map<String, String> cells = new HashMap<>();
            for (int column = 0; column < Math.min(names.size(), MOST_COLUMNS); column++) {
                cells.put(names.get(column), form.value(field(line, column)));
            }
            // A cleared number must not add a row that the form had filled in.
            String times = form.value(timesField(line)).strip();
            if (!times.matches("\\d{0,9}")) {
                throw Refusal.invalid("In row " + (line + 1) + ", " + Spelling.quote(times)
                        + " does not say how often the row occurs." + " Give a whole number, in digits alone.");
            }
            entries.add(new TypedRows.Entry(cells, times.isEmpty() ? 0 : Integer.parseInt(times)));
        }
        return entries;
    }

    private static Form initial(DatasetVersion version) {
        List<ColumnSummary> others = version.columns().stream()
                .filter(column -> !column.identifier())
                .toList();
        List<String> labels = others.size() == 1 && others.get(0).distinct() <= LINES
                ? others.get(0).labelTexts()
                : List.of();
        Form form = Form.empty();
        for (int line = 0; line < LINES; line++) {
            form = form.with(timesField(line), line < labels.size() ? 0 : 1);
            if (line < labels.size()) {
                form = form.with(field(line, version.columns().indexOf(others.get(0))), labels.get(line));
            }
        }
        return form;
    }

    private static String field(int line, int column) {
        return "cell-" + line + "-" + column;
    }

    private static String timesField(int line) {
        return "times-" + line;
    }
}
