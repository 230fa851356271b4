package tricoin.table;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricoin.table.Sample.Line;

/** Passes a file's data rows on to the columns, and accounts for every other row. */
final class Body implements Predicate<Row> {
    private static final Set<String> TOTALS = Set.of(
            "total", "totals", "grand total", "sum", "summe", "gesamt", "insgesamt", "totale", "合計", "総計", "合计", "总计");
    private static final String FIRST_OF_TOTALS = "tTgGsSiI合総总`";
    private static final int QUOTED_TITLES = 3;

    private final Layout layout;
    private final List<Line> sample;
    private final ColumnWriter columns;
    private final boolean ragged;
    private final long lastHeadLine;
    private final List<String> names;
    private final int nameCharacters;
    private final List<String> firstTitles = new ArrayList<>();

    private boolean totalsAreData;
    private @Nullable Row totals;
    private long titles;
    private long empty;
    private long repeatedHeaders;
    private long shortRows;
    private long firstShortLine;

    /** Rows are ragged where the file does not write the empty cells at their end, as a sheet does not. */
    Body(Layout layout, List<Line> sample, ColumnWriter columns, boolean ragged, boolean totalsAreData) {
        this.layout = layout;
        this.sample = sample;
        this.columns = columns;
        this.ragged = ragged;
        this.totalsAreData = totalsAreData;
        this.lastHeadLine = layout.lastHeadLine();
        List<String> header =
                layout.header().isEmpty() ? List.of() : layout.header().get(0).cells();
        // A row such as "y,n" or "1,2,3" may well equal its header and still be data.
        boolean distinctive = header.stream().anyMatch(name -> name.length() > 1 && !Numerals.isNumber(name));
        this.names = header.size() > 1 && distinctive ? header : List.of();
        this.nameCharacters = names.stream().mapToInt(String::length).sum();
    }

    @Override
    public boolean test(Row row) {
        if (row.isEmpty()) {
            empty++;
        } else if (row.line() < layout.firstLine()) {
            skipTitle(row);
        } else if (row.line() > lastHeadLine) {
            take(row);
        }
        return true;
    }

    Reading.Skipped skipped() {
        return new Reading.Skipped(titles, empty, repeatedHeaders, totals == null ? 0 : 1);
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (titles > 0) {
            notes.add("Skipped " + count(titles, "title row") + ": " + Spelling.list(firstTitles)
                    + (titles > firstTitles.size() ? " and more." : "."));
        }
        if (layout.header().size() > 1) {
            notes.add("Took " + layout.header().size() + " rows as the header: the first names the columns.");
        }
        if (empty > 0) {
            notes.add("Skipped " + count(empty, "empty row") + ".");
        }
        if (repeatedHeaders > 0) {
            notes.add("Skipped " + count(repeatedHeaders, "row") + " repeating the header.");
        }
        if (totals != null) {
            notes.add("Skipped the totals on line " + totals.line() + ", which would count everything twice.");
        }
        if (shortRows > 0) {
            notes.add("Filled " + count(shortRows, "short row") + " with missing cells, the first on line "
                    + firstShortLine + ".");
        }
        return notes;
    }

    private void take(Row row) {
        if (row.characters() == nameCharacters
                && row.text()[0] == firstOfNames()
                && row.cells().equals(names)) {
            repeatedHeaders++;
            return;
        }
        boolean special = FIRST_OF_TOTALS.indexOf(row.text()[0]) >= 0;
        if (special && row.cell(0).equals("```")) {
            skipTitle(row);
            return;
        }
        if (totals != null) {
            // More data follows, so "Total" is a value like any other in this file.
            add(totals);
            totals = null;
            totalsAreData = true;
        }
        if (special && !totalsAreData && isTotals(row)) {
            totals = row.copy();
        } else {
            add(row);
        }
    }

    private char firstOfNames() {
        return names.stream()
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElseThrow()
                .charAt(0);
    }

    private boolean isTotals(Row row) {
        if (row.end(0) > "grand total:".length()
                || !TOTALS.contains(Spelling.fold(row.cell(0)).replace(":", ""))) {
            return false;
        }
        List<String> rest =
                row.cells().stream().skip(1).filter(cell -> !cell.isEmpty()).toList();
        totalsAreData = columns.rows() == 0
                || rest.isEmpty()
                || !rest.stream().allMatch(cell -> Numerals.isNumber(cell.replace("%", "")))
                || IntStream.range(1, row.size()).noneMatch(column -> maySum(row, column));
        return !totalsAreData;
    }

    /** Past the sample the sum is not known; but a label that turns up only in a long table's last row is none. */
    private boolean maySum(Row row, int column) {
        if (sample.get(sample.size() - 1).number() < row.line()) {
            return true;
        }
        return Stream.of(DecimalMark.POINT, DecimalMark.COMMA).anyMatch(mark -> {
            BigDecimal total = Numerals.parse(row.cell(column), mark);
            BigDecimal sum = sample.stream()
                    .filter(line -> line.number() > lastHeadLine && line.number() < row.line())
                    .flatMap(line -> Stream.ofNullable(Numerals.parse(line.cell(column), mark)))
                    .reduce(BigDecimal.ZERO, BigDecimal::add);
            return total != null && total.compareTo(sum) == 0;
        });
    }

    private void add(Row row) {
        if (row.size() > layout.width() && row.filledSize() > layout.width()) {
            throw layout.tooManyCells(row);
        }
        if (row.size() < layout.width() && !ragged && lacksNamedCell(row) && shortRows++ == 0) {
            firstShortLine = row.line();
        }
        columns.add(row);
    }

    private boolean lacksNamedCell(Row row) {
        return layout.header().isEmpty()
                || !layout.header().get(0).cell(row.size()).isEmpty();
    }

    private void skipTitle(Row row) {
        if (titles++ < QUOTED_TITLES) {
            firstTitles.add(String.join(" ", row.cells()).strip());
        }
    }

    private static String count(long count, String thing) {
        return Limits.grouped(count) + " " + thing + (count == 1 ? "" : "s");
    }
}
