package tricoin.analysis.job;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.resteasy.reactive.server.core.CurrentRequestManager;
import tricoin.Refusal;
import tricoin.platform.Formats;

/**
 * The heap that this process lends to analyses. The steps of one analysis share a bench, so its data is prepared and
 * counted once. An idle bench is kept for the next step, until its memory is wanted.
 */
@Singleton
public final class Workbenches {
    private static final double SHARE_OF_HEAP = 0.75;
    private static final Duration IDLE_LIFE = Duration.ofSeconds(20);

    static final class Bench {
        private final long bytes;
        private final Map<Class<?>, Object> prepared = new HashMap<>();
        private int users;
        private Instant lastUsed = Instant.now();

        private Bench(long bytes) {
            this.bytes = bytes;
        }

        synchronized <T> T prepared(Class<T> type, Supplier<T> prepare) {
            if (!prepared.containsKey(type)) {
                prepared.put(type, prepare.get());
            }
            return type.cast(requireNonNull(prepared.get(type)));
        }
    }

    private final long capacity;

    /** A web process may be told the capacity of its workers, which is more than it has itself. */
    private final long ownCapacity;

    /** Counts down, so that a loan never has the key of an analysis. */
    private final AtomicLong loans = new AtomicLong();

    private final Map<Long, Bench> benches = new HashMap<>();

    Workbenches(@ConfigProperty(name = "tricoin.job-memory-mb") Optional<Long> megabytes) {
        long ofHeap = (long) (Runtime.getRuntime().maxMemory() * SHARE_OF_HEAP);
        capacity = megabytes.map(size -> size << 20).orElse(ofHeap);
        ownCapacity = Math.min(capacity, ofHeap);
    }

    /** Refuses an analysis that could never be given a bench. */
    public void requireRoom(long bytes) {
        requireRoom(bytes, capacity);
    }

    private static void requireRoom(long bytes, long limit) {
        if (bytes > limit) {
            throw Refusal.pastLimit(
                    "This analysis needs about %s MB of memory, and the limit is %s MB. Use fewer rows, items, classes or starts, or give Tricoin a larger heap."
                            .formatted(Formats.grouped(bytes >> 20), Formats.grouped(limit >> 20)));
        }
    }

    /** Does work that reads observations outside a job, if there is memory for it now. */
    public <T> T lend(long bytes, Supplier<T> work) {
        Bench bench = borrow(bytes);
        try {
            return work.get();
        } finally {
            release(bench);
        }
    }

    /** Sets memory aside until the current request's answer has been sent, as a download needs. */
    public void lendToRequest(long bytes) {
        Bench bench = borrow(bytes);
        CurrentRequestManager.get().registerCompletionCallback(failure -> release(bench));
    }

    private Bench borrow(long bytes) {
        requireRoom(bytes, ownCapacity);
        return take(loans.decrementAndGet(), bytes)
                .orElseThrow(() -> new Refusal(
                        Refusal.Kind.TOO_OFTEN,
                        null,
                        "The server’s memory is in use by other analyses. Try again in a minute."));
    }

    /** Empty when the memory is in use by other analyses for now. */
    synchronized Optional<Bench> take(long analysisId, long bytes) {
        // An analysis that was taken further may need more than the bench that it left.
        benches.computeIfPresent(analysisId, (id, idle) -> idle.users == 0 && idle.bytes < bytes ? null : idle);
        if (!benches.containsKey(analysisId) && used() + bytes > ownCapacity) {
            benches.values().removeIf(bench -> bench.users == 0);
            if (!benches.isEmpty() && used() + bytes > ownCapacity) {
                return Optional.empty();
            }
        }
        Bench bench = benches.computeIfAbsent(analysisId, id -> new Bench(bytes));
        bench.users++;
        return Optional.of(bench);
    }

    synchronized void release(Bench bench) {
        bench.users--;
        bench.lastUsed = Instant.now();
    }

    synchronized void clearIdle() {
        Instant stale = Instant.now().minus(IDLE_LIFE);
        benches.values().removeIf(bench -> bench.users == 0 && bench.lastUsed.isBefore(stale));
    }

    private long used() {
        return benches.values().stream().mapToLong(bench -> bench.bytes).sum();
    }
}
