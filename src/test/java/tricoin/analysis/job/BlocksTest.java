package tricoin.analysis.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BlocksTest {
    @Property(seed = "1", tries = 200)
    void blocksCoverTheRangeOnceAndAreShortUnlessSingle(
            @ForAll @IntRange(max = 100) int from,
            @ForAll @IntRange(max = 10_000) int count,
            @ForAll @IntRange(min = -7, max = 2) int magnitude) {
        double secondsEach = Math.pow(10, magnitude);
        List<Integer> covered = new ArrayList<>();

        Blocks.cut(from, from + count, secondsEach, (first, end) -> {
            assertThat(end - first == 1 || (end - first) * secondsEach <= 2.001).isTrue();
            IntStream.range(first, end).forEach(covered::add);
            return null;
        });

        assertThat(covered)
                .isEqualTo(IntStream.range(from, from + count).boxed().toList());
    }
}
