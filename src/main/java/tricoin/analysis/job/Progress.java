package tricoin.analysis.job;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import tricoin.platform.Formats;

/** @param secondsLeft null until enough is done to say */
public record Progress(
        String step, double fraction, @Nullable Long secondsLeft) {
    private static final double ENOUGH = 0.02;

    static Progress of(String step, double fraction, @Nullable Instant startedAt) {
        if (startedAt == null) {
            return new Progress("Waiting for a worker", 0, null);
        }
        double elapsed = Duration.between(startedAt, Instant.now()).toMillis() / 1000.0;
        return new Progress(
                step,
                fraction,
                fraction < ENOUGH || elapsed < 1 ? null : (long) Math.ceil(elapsed * (1 - fraction) / fraction));
    }

    public @Nullable String timeLeft() {
        if (secondsLeft == null) {
            return null;
        }
        return secondsLeft < 90
                ? Formats.of(Math.max(1, secondsLeft), "second")
                : Formats.of(Math.round(secondsLeft / 60.0), "minute");
    }
}
