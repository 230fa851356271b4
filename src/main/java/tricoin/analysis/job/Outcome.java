package tricoin.analysis.job;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a step leaves behind. The analysis is done when no step is left.
 *
 * @param result for the step that joins this one's stage
 */
public record Outcome(@Nullable Object result, List<Fork> forks) {
    public static final Outcome DONE = new Outcome(null, List.of());

    /** The stage that a last step awaits. */
    static final String EVERYTHING = "everything";

    /**
     * Blocks that workers share, and a step that runs once they have all finished.
     *
     * @param stage names the blocks' results; a later fork may add to the same stage
     */
    public record Fork(String stage, List<? extends Step> blocks, Step join) {}

    /** These forks, and a step that runs once every other step of the job has finished. */
    public Outcome then(Step last) {
        return new Outcome(
                result,
                Stream.concat(forks.stream(), Stream.of(new Fork(EVERYTHING, List.of(), last)))
                        .toList());
    }

    public static Outcome of(Object result) {
        return new Outcome(result, List.of());
    }

    public static Outcome forking(List<Fork> forks) {
        return new Outcome(null, forks);
    }
}
