package tricoin.testing;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Runs one action for each item, each on a thread of its own. */
public final class Together {
    private Together() {}

    public static <T, R> List<R> map(List<T> items, Function<T, R> action) {
        List<CompletableFuture<R>> running = items.stream()
                .map(item -> CompletableFuture.supplyAsync(() -> action.apply(item), task -> new Thread(task).start()))
                .toList();
        return running.stream().map(CompletableFuture::join).toList();
    }
}
