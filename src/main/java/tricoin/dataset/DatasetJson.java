package tricoin.dataset;

import java.time.Instant;
import java.util.List;

/** A dataset as the API gives it; {@code version} and all that follows it are those of the version asked for. */
record DatasetJson(
        long id,
        String name,
        String description,
        long workspace,
        String createdBy,
        Instant createdAt,
        int latestVersion,
        int version,
        int rows,
        String hash,
        List<ColumnSummary> columns,
        List<Batch> batches) {

    static DatasetJson of(Dataset dataset, DatasetVersion version) {
        return new DatasetJson(
                dataset.id,
                dataset.name,
                dataset.description,
                dataset.workspaceId,
                dataset.creator(),
                dataset.createdAt,
                dataset.version,
                version.number(),
                version.rows(),
                version.hash(),
                version.columns(),
                version.batches());
    }
}
