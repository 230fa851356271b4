package tricoin.platform;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.PersistenceException;
import jakarta.transaction.Transactional;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import tricoin.Refusal;

/** Plain JDBC for what is too large or too fixed to be an entity. It joins the current transaction, if there is one. */
@ApplicationScoped
public class Sql {
    private static final int STREAMED_ROWS = 48;

    private final DataSource database;

    public interface RowMapper<T> {
        T map(ResultSet row) throws SQLException;
    }

    public interface RowVisitor {
        void visit(ResultSet row) throws SQLException;
    }

    Sql(DataSource database) {
        this.database = database;
    }

    public <T> List<T> list(String query, RowMapper<T> rowMapper, @Nullable Object... parameters) {
        List<T> rows = new ArrayList<>();
        run(query, 0, row -> rows.add(rowMapper.map(row)), parameters);
        return rows;
    }

    /** Holds only a few rows at a time, for which the driver needs a transaction. */
    @Transactional(dontRollbackOn = Refusal.class)
    public void stream(String query, RowVisitor visitor, @Nullable Object... parameters) {
        run(query, STREAMED_ROWS, visitor, parameters);
    }

    public void update(String statement, @Nullable Object... parameters) {
        run(statement, 0, row -> {}, parameters);
    }

    private void run(String text, int fetchSize, RowVisitor visitor, @Nullable Object[] parameters) {
        try (Connection connection = database.getConnection();
                PreparedStatement statement = connection.prepareStatement(text)) {
            for (int i = 0; i < parameters.length; i++) {
                statement.setObject(i + 1, parameters[i]);
            }
            statement.setFetchSize(fetchSize);
            if (statement.execute()) {
                try (ResultSet rows = statement.getResultSet()) {
                    while (rows.next()) {
                        visitor.visit(rows);
                    }
                }
            }
        } catch (SQLException e) {
            throw new PersistenceException(e);
        }
    }
}
