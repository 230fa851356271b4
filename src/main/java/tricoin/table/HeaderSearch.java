package tricoin.table;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import tricoin.table.Sample.Line;

/** Finds where a table starts, below any titles and notes, and whether its first row names the columns. */
final class HeaderSearch {
    private static final int MOST_TITLES = 30;

    private final List<Line> lines;
    private final int usualWidth;
    private final Set<String> expectedNames;

    HeaderSearch(Sample sample, List<String> expectedNames) {
        this.lines = sample.lines();
        this.usualWidth = sample.usualWidth();
        this.expectedNames = expectedNames.stream().map(Spelling::fold).collect(toSet());
    }

    /** The index in the sample of the table's first row. */
    int start() {
        int last = Math.min(lines.size() - 1, MOST_TITLES);
        int start = 0;
        while (start < last && isNote(start)) {
            start++;
        }
        if (SurveyHeader.rows(lines.subList(start, lines.size())) > 1 || hasExpectedNames(start)) {
            return start;
        }
        for (int row = start; row < last; row++) {
            HeaderEvidence evidence = evidence(row);
            if (row > start && displaces(row, evidence, lines.get(start))) {
                start = row;
            } else if (evidence.showsData() && lines.get(row).filled() >= Math.min(2, usualWidth)) {
                break;
            }
        }
        return start;
    }

    boolean isHeader(int row) {
        return hasExpectedNames(row)
                || SurveyHeader.rows(lines.subList(row, lines.size())) > 1
                || evidence(row).allowsHeader();
    }

    private boolean hasExpectedNames(int row) {
        Set<String> names = lines.get(row).cells().stream()
                .filter(cell -> !cell.isEmpty())
                .map(Spelling::fold)
                .collect(toSet());
        return names.equals(expectedNames);
    }

    /** A comment, a code fence, or a lone text above rows that are mostly wider. */
    private boolean isNote(int row) {
        Line line = lines.get(row);
        String first = line.cell(0);
        if (first.startsWith("```") || (first.startsWith("# ") && line.width() != usualWidth)) {
            return true;
        }
        long wider = lines.stream().skip(row).filter(other -> other.width() > 1).count();
        boolean overOneColumn = usualWidth == 1
                && first.startsWith("# ")
                && lines.size() > row + 1
                && (lines.get(row + 1).cell(0).startsWith("# ")
                        || evidence(row + 1).sure() > 0);
        return overOneColumn
                || (line.width() == 1
                        && wider > 1
                        && 2 * wider >= lines.size() - row - MOST_TITLES
                        && !Numerals.isNumber(first)
                        && isAboveTable(row));
    }

    /** Whether the lone cells end for good, as titles do and the values of a single column do not. */
    private boolean isAboveTable(int row) {
        List<Line> table =
                lines.stream().skip(row).dropWhile(line -> line.width() == 1).toList();
        return 2 * table.stream().filter(line -> line.width() > 1).count() > table.size();
    }

    /** Whether the row is the better header, which makes the earlier one a title. */
    private boolean displaces(int row, HeaderEvidence evidence, Line earlier) {
        Line line = lines.get(row);
        if (evidence.against() > 0) {
            return false;
        }
        if (line.filled() > earlier.filled()) {
            return evidence.sure() + evidence.likely() > 0
                    || (earlier.filled() == 1 && !earlier.cell(0).isEmpty());
        }
        boolean setApart = line.afterGap() && !lines.get(row + 1).afterGap();
        return setApart && line.filled() == earlier.filled() && evidence.sure() > 0;
    }

    private HeaderEvidence evidence(int row) {
        return HeaderEvidence.of(lines.get(row), lines.subList(row + 1, lines.size()));
    }
}
