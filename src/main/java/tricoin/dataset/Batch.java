package tricoin.dataset;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import tricoin.table.Reading;

/**
 * Rows that came in together. A batch never changes, and keeps its id from version to version.
 *
 * @param fileName null if the rows came from no file
 * @param hash of the cells
 * @param addedBy an email address
 */
public record Batch(
        long id,
        String label,
        @Nullable String fileName,
        int rows,
        String hash,
        Reading reading,
        String addedBy,
        Instant addedAt) {}
