package tricoin.report.document;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A reason for doubt, with its cause and its remedy.
 *
 * @param rerun the remedy as one click, where other settings can help
 */
public record Caution(
        String title, String cause, String remedy, @Nullable Rerun rerun) {
    public Caution(String title, String cause, String remedy) {
        this(title, cause, remedy, null);
    }

    /** Runs the analysis again with some properties of its request changed; null removes one. */
    public record Rerun(String label, Map<String, ? extends @Nullable Object> changes) {}
}
