package tricoin.dataset;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tricoin.Refusal;
import tricoin.table.Column;

/** Summarises columns, one at a time, from the dictionaries of their chunks. */
@ApplicationScoped
class Summaries {
    private static final Pattern ID_NAME =
            Pattern.compile("(?i)((respon(se|dent)|record|subject|participant|case|person|user)[ _.]?)?id");
    private static final int LABEL_CHARACTERS = 10_000_000;

    private final ChunkStore chunks;

    Summaries(ChunkStore chunks) {
        this.chunks = chunks;
    }

    /** The columns of a new dataset. One that is named like an identifier, and could be one, is taken as such. */
    List<ColumnSummary> first(Batch batch, List<Column> columns, List<String> missingCodes) {
        ColumnSettings settings = ColumnSettings.initial(missingCodes);
        List<ColumnDefinition> definitions = columns.stream()
                .map(column -> new ColumnDefinition(column.name(), column.description(), settings))
                .toList();
        List<ColumnSummary> summaries = new ArrayList<>(of(List.of(batch), definitions));
        for (int position = 0; position < summaries.size() && summaries.size() > 1; position++) {
            ColumnSummary column = summaries.get(position);
            if (column.unique() && ID_NAME.matcher(column.name()).matches()) {
                summaries.set(position, column.asIdentifier());
                break;
            }
        }
        return summaries;
    }

    /** The same columns over other batches. */
    List<ColumnSummary> again(List<Batch> batches, List<ColumnSummary> columns) {
        return of(batches, columns.stream().map(ColumnSummary::definition).toList());
    }

    /** The version's columns as now defined. Only those that changed are read. */
    List<ColumnSummary> redefined(DatasetVersion version, List<ColumnDefinition> definitions) {
        List<ColumnSummary> columns = new ArrayList<>(version.columns());
        int[] changed = IntStream.range(0, columns.size())
                .filter(i -> !columns.get(i).definition().equals(definitions.get(i)))
                .toArray();
        List<ColumnSummary> summaries = of(version.batches(), definitions, changed);
        for (int i = 0; i < changed.length; i++) {
            columns.set(changed[i], summaries.get(i));
        }
        return columns;
    }

    /** The column with the labels that it has before any are merged. */
    ColumnSummary unmerged(DatasetVersion version, int position) {
        List<ColumnDefinition> definitions = new ArrayList<>(
                version.columns().stream().map(ColumnSummary::definition).toList());
        ColumnDefinition column = definitions.get(position);
        definitions.set(position, column.with(column.settings().withoutMerges()));
        return redefined(version, definitions).get(position);
    }

    List<ColumnSummary> of(List<Batch> batches, List<ColumnDefinition> definitions) {
        return of(batches, definitions, IntStream.range(0, definitions.size()).toArray());
    }

    private List<ColumnSummary> of(List<Batch> batches, List<ColumnDefinition> definitions, int[] positions) {
        var progress = new Object() {
            final List<ColumnSummary> done = new ArrayList<>();

            @Nullable
            ColumnTally tally;

            int position = -1;
            long characters;

            void finishColumn() {
                if (tally != null) {
                    ColumnSummary summary = tally.summary();
                    done.add(summary);
                    characters += summary.labelTexts().stream()
                            .mapToInt(String::length)
                            .sum();
                    if (characters > LABEL_CHARACTERS) {
                        throw Refusal.pastLimit("The columns' labels together pass the limit of 10 million"
                                + " characters. Leave out the columns of long text.");
                    }
                }
            }
        };
        chunks.scanTallies(batches, positions, (position, batch, chunk) -> {
            if (progress.tally == null || position != progress.position) {
                progress.finishColumn();
                progress.position = position;
                progress.tally = new ColumnTally(definitions.get(position));
            }
            progress.tally.add(batch, chunk);
        });
        progress.finishColumn();
        return progress.done;
    }
}
