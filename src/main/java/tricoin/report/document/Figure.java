package tricoin.report.document;

import java.util.stream.Stream;

/** A chart and the table of what it draws, which also gives the figure its title and its note. */
public record Figure(Chart chart, Table table) implements Block {
    @Override
    public Stream<Table> tables() {
        return Stream.of(table);
    }
}
