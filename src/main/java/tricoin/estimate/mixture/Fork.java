package tricoin.estimate.mixture;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;

/** Runs numbered tasks side by side. The first failure stops the rest. */
final class Fork {
    private Fork() {}

    /** Each task gets a monitor that also cancels when another task fails or the caller is interrupted. */
    static <T> List<T> map(int from, int to, Executor executor, Monitor monitor, BiFunction<Integer, Monitor, T> task) {
        AtomicReference<Throwable> failure = new AtomicReference<>();
        Monitor watch = () -> failure.get() != null || monitor.cancelled();
        List<CompletableFuture<T>> futures = new ArrayList<>();
        for (int number = from; number < to; number++) {
            int own = number;
            futures.add(CompletableFuture.supplyAsync(
                            () -> {
                                stopIfCancelled(watch);
                                return task.apply(own, watch);
                            },
                            executor)
                    .whenComplete((result, thrown) -> failure.compareAndSet(null, thrown)));
        }
        try {
            CompletableFuture.allOf(futures.toArray(CompletableFuture[]::new)).get();
        } catch (InterruptedException e) {
            failure.set(e);
            Thread.currentThread().interrupt();
            throw new CancellationException("The search was interrupted");
        } catch (ExecutionException e) {
            Throwable first = failure.get();
            Throwable cause = first instanceof CompletionException ? first.getCause() : first;
            if (cause instanceof Error error) {
                throw error;
            }
            throw cause instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
        }
        return futures.stream().map(CompletableFuture::join).toList();
    }

    static void stopIfCancelled(Monitor monitor) {
        if (monitor.cancelled()) {
            throw new CancellationException("The search was cancelled");
        }
    }
}
