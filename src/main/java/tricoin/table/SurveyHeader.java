package tricoin.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tricoin.table.Sample.Line;

/** The headers that survey tools export, which take up to three rows and hold the questions' wording. */
final class SurveyHeader {
    private static final Set<String> SURVEYMONKEY_FILLERS = Set.of("", "Response", "Open-Ended Response");
    private static final Pattern REDCAP_CHECKBOX = Pattern.compile("(.+?)___(.+)");

    private SurveyHeader() {}

    /** How many of these rows, the first being a header, belong to the header. */
    static int rows(List<Line> lines) {
        if (lines.size() > 2 && holdsImportIds(lines.get(2))) {
            return 3;
        }
        if (lines.size() < 2) {
            return 1;
        }
        Line first = lines.get(0);
        Line second = lines.get(1);
        boolean qualtrics = first.cell(0).equals("StartDate") && second.cell(0).equals("Start Date");
        boolean underlined = second.cells().stream().allMatch(cell -> cell.matches("|:?[-=]{3,}:?"));
        return qualtrics || underlined || holdsImportIds(second) || isSurveyMonkey(first, second) ? 2 : 1;
    }

    /** The name, which may be blank or repeated, and the description of each column under these header rows. */
    static List<Column> columns(List<Line> header, int width) {
        Line first = header.get(0);
        Line second =
                header.size() > 1 && !holdsImportIds(header.get(1)) ? header.get(1) : new Line(0, List.of(), false);
        boolean surveyMonkey = isSurveyMonkey(first, second);
        List<Column> columns = new ArrayList<>();
        String question = "";
        for (int position = 0; position < width; position++) {
            String name = first.cell(position);
            String below = second.cell(position).matches("[-=:]+") ? "" : second.cell(position);
            // A question with several parts stands over the first of them only.
            question = name.isEmpty() ? question : name;
            if (surveyMonkey && !SURVEYMONKEY_FILLERS.contains(below)) {
                columns.add(new Column(position, question + " - " + below, question));
            } else if (surveyMonkey) {
                columns.add(new Column(position, name, below.isEmpty() ? "" : name));
            } else if (name.isEmpty()) {
                columns.add(new Column(position, below, ""));
            } else {
                columns.add(new Column(position, name, below.isEmpty() ? describe(first, position) : below));
            }
        }
        return columns;
    }

    private static String describe(Line header, int position) {
        String name = header.cell(position);
        Matcher checkbox = REDCAP_CHECKBOX.matcher(name);
        if (checkbox.matches()) {
            return "Choice " + checkbox.group(2) + " of the checkboxes " + checkbox.group(1);
        }
        boolean googleForms = position > 0 && header.cell(0).equals("Timestamp");
        return googleForms ? name : "";
    }

    private static boolean holdsImportIds(Line line) {
        return line.cells().stream()
                .anyMatch(cell -> cell.startsWith("{\"ImportId\"") || cell.startsWith("{'ImportId'"));
    }

    private static boolean isSurveyMonkey(Line first, Line second) {
        if (second.filled() == 0 || !second.cell(0).isEmpty()) {
            return false;
        }
        return Spelling.fold(first.cell(0)).matches("respondent[ _]?id")
                || second.cells().stream().anyMatch(cell -> !cell.isEmpty() && SURVEYMONKEY_FILLERS.contains(cell));
    }
}
