package tricoin.report.compare;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Two fits of a comparison. */
record Pair(Entry first, Entry second) {
    static List<Pair> among(List<Entry> entries) {
        return IntStream.range(0, entries.size())
                .boxed()
                .flatMap(at -> entries.stream().skip(at + 1L).map(later -> new Pair(entries.get(at), later)))
                .toList();
    }

    /** "A and B; A and C". */
    static String listed(List<Pair> pairs) {
        return pairs.stream().map(Pair::letters).collect(Collectors.joining("; "));
    }

    String letters() {
        return first.letter() + " and " + second.letter();
    }

    Pair swapped() {
        return new Pair(second, first);
    }

    boolean agree(Function<Entry, ? extends @Nullable Object> property) {
        return Objects.equals(property.apply(first), property.apply(second));
    }
}
