package tricoin.analysis.mixture;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import tricoin.analysis.job.Job;

/** The short time for which one step may use all the compute threads, so that small work pays for no further tasks. */
final class Moment {
    private static final double SECONDS = 2;

    private final Job job;
    private final long deadline = System.nanoTime() + (long) (SECONDS * 1e9);

    Moment(Job job) {
        this.job = job;
    }

    /** Whether there is time left to begin pieces of work of this length. */
    boolean admits(double secondsEach) {
        return secondsEach < SECONDS / 4 && !isOver();
    }

    /** Does numbered pieces in order, at least one, and begins none once the moment is over. */
    <T> List<T> run(int from, int to, IntFunction<T> piece) {
        AtomicInteger next = new AtomicInteger(from);
        Map<Integer, T> results = new ConcurrentSkipListMap<>();
        Runnable takePieces = () -> {
            for (int number = next.getAndIncrement(); number < to; number = next.getAndIncrement()) {
                results.put(number, piece.apply(number));
                if (isOver()) {
                    return;
                }
            }
        };
        CompletableFuture.allOf(IntStream.range(0, Math.min(job.threads(), to - from))
                        .mapToObj(thread -> CompletableFuture.runAsync(takePieces, job.pool()))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
        return List.copyOf(results.values());
    }

    /** What one of these pieces took one thread, if the first began at the given time. */
    double secondsEach(long beganNanos, int pieces) {
        return (System.nanoTime() - beganNanos) / 1e9 * Math.min(job.threads(), pieces) / pieces;
    }

    private boolean isOver() {
        return System.nanoTime() - deadline > 0;
    }
}
