package tricoin.testing;

import java.time.Duration;
import java.time.Instant;
import java.util.function.BooleanSupplier;
import org.apache.commons.lang3.ThreadUtils;

/** Waits for something that another thread or process does. */
public final class Eventually {
    private Eventually() {}

    public static void until(String what, int seconds, BooleanSupplier condition) {
        Instant deadline = Instant.now().plusSeconds(seconds);
        while (!condition.getAsBoolean()) {
            if (Instant.now().isAfter(deadline)) {
                throw new AssertionError("Waited " + seconds + " s until " + what);
            }
            ThreadUtils.sleepQuietly(Duration.ofMillis(50));
        }
    }
}
