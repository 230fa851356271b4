package tricoin.dataset;

import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tricoin.Refusal;
import tricoin.platform.Json;
import tricoin.platform.Sql;
import tricoin.table.Chunk;
import tricoin.table.Reading;
import tricoin.table.StoredTable;

/** Batches in PostgreSQL, with the files that they came from. */
@ApplicationScoped
class BatchStore {
    private static final int PART_BYTES = 4 << 20;

    private final Sql sql;

    BatchStore(Sql sql) {
        this.sql = sql;
    }

    /** A batch that has no rows and no dataset yet. */
    long begin(String label, @Nullable String fileName, long accountId) {
        return sql.list(
                        "insert into batch (label, file_name, added_by) values (?, ?, ?) returning id",
                        row -> row.getLong(1),
                        label,
                        fileName,
                        accountId)
                .get(0);
    }

    Batch describe(long id, StoredTable table) {
        sql.update(
                "update batch set rows = ?, hash = ?, reading = ?::jsonb where id = ?",
                table.rows(),
                table.hash(),
                Json.write(table.reading()),
                id);
        return find(id);
    }

    void relabel(long id, String label) {
        sql.update("update batch set label = ? where id = ?", label, id);
    }

    void attach(long id, long datasetId) {
        sql.update("update batch set dataset_id = ?, added_at = now() where id = ?", datasetId, id);
    }

    Batch find(long id) {
        return find(new long[] {id}).get(0);
    }

    List<Batch> find(long[] ids) {
        return sql.list(
                "select batch.*, email from unnest(?::bigint[]) with ordinality as listed (id, place)"
                        + " join batch using (id) join account on account.id = added_by order by place",
                this::batch,
                (Object) ids);
    }

    /** Any batch that the dataset ever had, withdrawn or not. */
    Batch require(long datasetId, long id) {
        if (sql.list("select 1 from batch where id = ? and dataset_id = ?", row -> 1, id, datasetId)
                .isEmpty()) {
            throw Refusal.notFound("batch");
        }
        return find(id);
    }

    void storeFile(long id, Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            int part = 0;
            for (byte[] bytes = in.readNBytes(PART_BYTES); bytes.length > 0; bytes = in.readNBytes(PART_BYTES)) {
                sql.update("insert into batch_file values (?, ?, ?)", id, part++, Chunk.compress(bytes));
            }
        }
    }

    /** Takes a query for each part, so that a slow download holds no connection. */
    void copyFile(long id, OutputStream out) throws IOException {
        int parts = sql.list("select count(*) from batch_file where batch_id = ?", row -> row.getInt(1), id)
                .get(0);
        for (int part = 0; part < parts; part++) {
            List<byte[]> found = sql.list(
                    "select bytes from batch_file where batch_id = ? and part = ?", row -> row.getBytes(1), id, part);
            out.write(Chunk.decompress(found.stream().findFirst().orElseThrow(() -> Refusal.notFound("file"))));
        }
    }

    private Batch batch(ResultSet row) throws SQLException {
        return new Batch(
                row.getLong("id"),
                row.getString("label"),
                row.getString("file_name"),
                row.getInt("rows"),
                row.getString("hash"),
                Json.read(row.getString("reading"), Reading.class),
                row.getString("email"),
                row.getTimestamp("added_at").toInstant());
    }
}
