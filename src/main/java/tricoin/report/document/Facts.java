package tricoin.report.document;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Short named values, such as the settings of a fit. */
public record Facts(List<Fact> facts) implements Block {
    public record Fact(String name, String value) {}

    public static Facts none() {
        return new Facts(List.of());
    }

    /** A null value adds nothing. */
    public Facts and(String name, @Nullable Object value) {
        return value == null
                ? this
                : new Facts(Stream.concat(facts.stream(), Stream.of(new Fact(name, value.toString())))
                        .toList());
    }
}
