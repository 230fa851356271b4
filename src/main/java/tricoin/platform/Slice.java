package tricoin.platform;

import io.quarkus.hibernate.orm.panache.PanacheQuery;
import java.util.List;
import java.util.function.Function;

/** One page of a list. It is fetched with one row to spare, so that no list is ever counted. */
public record Slice<T>(List<T> items, int page, boolean hasNext) {
    public static final int SIZE = 25;

    public static <T> Slice<T> of(PanacheQuery<T> query, int page) {
        int current = Math.max(1, Math.min(page, Integer.MAX_VALUE / SIZE - 1));
        int first = (current - 1) * SIZE;
        List<T> rows = query.range(first, first + SIZE).list();
        return new Slice<>(rows.subList(0, Math.min(SIZE, rows.size())), current, rows.size() > SIZE);
    }

    public <R> Slice<R> map(Function<T, R> view) {
        return new Slice<>(items.stream().map(view).toList(), page, hasNext);
    }
}
