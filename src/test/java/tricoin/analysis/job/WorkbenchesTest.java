package tricoin.analysis.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class WorkbenchesTest {
    private static final long MB = 1 << 20;

    private final Workbenches benches = new Workbenches(Optional.of(100L));

    @Test
    void anAnalysisWaitsUntilItsMemoryIsFree() {
        Workbenches.Bench first = benches.take(1, 70 * MB).orElseThrow();

        assertThat(benches.take(2, 40 * MB)).isEmpty();
        assertThat(benches.take(3, 30 * MB)).isPresent();
        benches.release(first);
        assertThat(benches.take(2, 40 * MB)).isPresent();
    }

    @Test
    void theStepsOfOneAnalysisShareItsMemoryAndItsData() {
        benches.take(1, 70 * MB).orElseThrow().prepared(String.class, () -> "read once");

        assertThat(benches.take(1, 70 * MB).orElseThrow().prepared(String.class, () -> "read again"))
                .isEqualTo("read once");
    }

    @Test
    void whatCanNeverFitIsRefused() {
        assertThatThrownBy(() -> benches.requireRoom(101 * MB)).hasMessageContainingAll("101 MB", "100 MB");
    }
}
