package tricoin.estimate.mixture;

/** Watches a search and can stop it. It is called from the computing threads, so it must be quick and thread-safe. */
public interface Monitor {
    Monitor NONE = () -> false;

    /**
     * Asked before every iteration, which can be every microsecond. Once it is true, the search ends with a
     * {@link java.util.concurrent.CancellationException}.
     */
    boolean cancelled();

    /** Called as each start ends, in no particular order. */
    default void startEnded(StartResult result) {}
}
