package tricoin.report.document;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param categories when present, a point's coordinate on this axis is an index into them
 * @param min the end of the axis; without it the data decide
 */
public record Axis(
        String title,
        Scale scale,
        @Nullable List<String> categories,
        @Nullable Double min,
        @Nullable Double max) {
    public enum Scale {
        LINEAR,
        WHOLE,
        LOG,
        /** Linear, for a density whose values mean nothing to a reader. */
        UNLABELLED
    }

    public static Axis linear(String title) {
        return scaled(title, Scale.LINEAR);
    }

    public static Axis scaled(String title, Scale scale) {
        return new Axis(title, scale, null, null, null);
    }

    public static Axis probability(String title) {
        return linear(title).between(0.0, 1.0);
    }

    public static Axis categories(String title, List<String> names) {
        return new Axis(title, Scale.LINEAR, names, null, null);
    }

    public Axis between(@Nullable Double low, @Nullable Double high) {
        return new Axis(title, scale, categories, low, high);
    }
}
