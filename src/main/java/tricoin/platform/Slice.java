package tricoin.platform;

import io.quarkus.hibernate.orm.panache.PanacheQuery;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a list. Pages are numbered from 1. */
public record Slice<T>(List<T> items, int page, boolean hasNext) {
    public static final int SIZE = 25;

    /** Reads a stretch of a stored list. */
    public interface Source<T> {
        List<T> read(int offset, int limit);
    }

    public static <T> Slice<T> of(PanacheQuery<T> query, int page) {
        return fetch(
                page, (offset, limit) -> query.range(offset, offset + limit - 1).list());
    }

    /** Reads one row to spare, so that no stored list is ever counted. */
    public static <T> Slice<T> fetch(int page, Source<T> source) {
        int current = Math.max(1, Math.min(page, Integer.MAX_VALUE / SIZE - 1));
        List<T> rows = source.read((current - 1) * SIZE, SIZE + 1);
        return new Slice<>(rows.subList(0, Math.min(SIZE, rows.size())), current, rows.size() > SIZE);
    }

    /** A page of a list that is at hand. Pages past the last are the last. */
    public static <T> Slice<T> of(List<T> all, int page, int size) {
        int current = within(page, all.size(), size);
        int end = Math.min(all.size(), current * size);
        return new Slice<>(all.subList((current - 1) * size, end), current, end < all.size());
    }

    /** The nearest page that exists. An empty list has one. */
    public static int within(int page, int items, int size) {
        return Math.max(1, Math.min(page, (items + size - 1) / size));
    }

    /** With {@link NumberedEntity#preload} of an entity for each item. */
    public Slice<T> preloading(Class<? extends NumberedEntity> entity, Function<T, @Nullable Long> id) {
        NumberedEntity.preload(entity, items.stream().map(id));
        return this;
    }

    public <R> Slice<R> map(Function<T, R> view) {
        return new Slice<>(items.stream().map(view).toList(), page, hasNext);
    }
}
