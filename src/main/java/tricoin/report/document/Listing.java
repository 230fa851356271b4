package tricoin.report.document;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import tricoin.platform.Form;
import tricoin.platform.Responses;

/**
 * A table too long for a page. The reader searches, sorts and pages it through the address; downloads have every row.
 *
 * @param page the rows that are shown
 * @param all may read its rows as they are asked for
 * @param sorts for each column, how a click on its heading sorts, if it does
 * @param matches the rows on all pages
 */
public record Listing(Table page, Table all, List<Optional<Sort>> sorts, View view, int matches) implements Block {
    public static final int PAGE_SIZE = 25;

    public record Sort(String key, boolean descending) {
        public String order() {
            return descending ? "descending" : "ascending";
        }
    }

    /** The reader's choices. */
    public record View(String search, Sort sort, int page) {
        /** Choices that make no sense fall back on the usual ones. */
        public static View of(Form query, List<Sort> offered, Sort usual) {
            Sort sort = offered.stream()
                    .filter(each -> query.has("sort", each.key()))
                    .findFirst()
                    .orElse(usual);
            return new View(
                    query.value("q").strip(),
                    query.checked("order") ? new Sort(sort.key(), query.has("order", "descending")) : sort,
                    NumberUtils.toInt(query.value("page"), 1));
        }
    }

    @Override
    public Stream<Table> tables() {
        return Stream.of(all);
    }

    public int pages() {
        return (matches + PAGE_SIZE - 1) / PAGE_SIZE;
    }

    /** The order that the column is sorted in now, as ARIA names it; null for the other columns. */
    public @Nullable String order(int column) {
        return sorts.get(column).filter(this::isCurrent).isPresent()
                ? view.sort().order()
                : null;
    }

    /** Sorts by the column, or turns its order round; null if it cannot be sorted. */
    public @Nullable String sortLink(int column) {
        return sorts.get(column)
                .map(sort ->
                        link(isCurrent(sort) ? new Sort(sort.key(), !view.sort().descending()) : sort, 1))
                .orElse(null);
    }

    public @Nullable String previousLink() {
        return view.page() > 1 ? link(view.sort(), view.page() - 1) : null;
    }

    public @Nullable String nextLink() {
        return view.page() < pages() ? link(view.sort(), view.page() + 1) : null;
    }

    private boolean isCurrent(Sort sort) {
        return sort.key().equals(view.sort().key());
    }

    private String link(Sort sort, int number) {
        return "?%ssort=%s&order=%s&page=%d#listing-%s"
                .formatted(
                        view.search().isEmpty() ? "" : "q=" + Responses.encode(view.search()) + "&",
                        sort.key(),
                        sort.order(),
                        number,
                        all.id());
    }
}
