package tricoin.process;

import java.time.Duration;
import java.time.Instant;
import java.util.function.BooleanSupplier;
import org.apache.commons.lang3.ThreadUtils;

/** Waits for something that another process does. */
final class Eventually {
    private Eventually() {}

    static void until(String what, int seconds, BooleanSupplier condition) {
        Instant deadline = Instant.now().plusSeconds(seconds);
        while (!condition.getAsBoolean()) {
            if (Instant.now().isAfter(deadline)) {
                throw new AssertionError("Waited " + seconds + " s until " + what);
            }
            ThreadUtils.sleepQuietly(Duration.ofMillis(50));
        }
    }
}
