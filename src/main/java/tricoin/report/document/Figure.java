package tricoin.report.document;

import java.util.stream.Stream;

/** A chart and the table of what it draws, which also gives the figure its title and its note. */
public record Figure(Chart chart, Table table, boolean tableShown) implements Block {
    /** With its table folded away. */
    public Figure(Chart chart, Table table) {
        this(chart, table, false);
    }

    @Override
    public Stream<Table> tables() {
        return Stream.of(table);
    }
}
