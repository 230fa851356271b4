package tricoin.dataset;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tricoin.table.DecimalMark;

/**
 * How a column's cells, which are stored as typed, are to be read.
 *
 * @param missingCodes what stands for no value, besides an empty cell
 * @param merges from a label to the one that it counts as
 * @param order the labels that come first; the others follow by their scale, number or alphabet
 * @param success the label that counts as a success, where the user has said so
 * @param decimalMark for batches whose file left it open
 */
public record ColumnSettings(
        List<String> missingCodes,
        Map<String, String> merges,
        List<String> order,
        @Nullable String success,
        boolean identifier,
        DecimalMark decimalMark) {

    static ColumnSettings initial(List<String> missingCodes) {
        return new ColumnSettings(missingCodes, Map.of(), List.of(), null, false, DecimalMark.UNKNOWN);
    }

    ColumnSettings withoutMerges() {
        return new ColumnSettings(missingCodes, Map.of(), order, success, identifier, decimalMark);
    }

    ColumnSettings withIdentifier(boolean is) {
        return new ColumnSettings(missingCodes, merges, order, success, is, decimalMark);
    }
}
