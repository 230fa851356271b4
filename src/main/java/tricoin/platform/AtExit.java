package tricoin.platform;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * What must be closed when the process ends. Shutdown hooks run side by side, so once the app has started, this waits
 * until it has finished its requests and stopped its workers.
 */
public final class AtExit {
    private static final Deque<Runnable> PENDING = new ArrayDeque<>();
    private static volatile boolean appStarted;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (!appStarted) {
                closeAll();
            }
        }));
    }

    private AtExit() {}

    /** The last to be added runs first. */
    public static synchronized void add(Runnable closing) {
        PENDING.push(closing);
    }

    private static synchronized void closeAll() {
        while (!PENDING.isEmpty()) {
            PENDING.pop().run();
        }
    }

    @Singleton
    static final class Lifecycle {
        /** Last, since there is no shutdown event if another observer fails. */
        void started(@Observes @Priority(Integer.MAX_VALUE) StartupEvent event) {
            appStarted = true;
        }

        void stopped(@Observes @Priority(Integer.MAX_VALUE) ShutdownEvent event) {
            closeAll();
        }
    }
}
