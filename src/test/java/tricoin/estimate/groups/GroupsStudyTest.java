package tricoin.estimate.groups;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tricoin.estimate.rate.BetaPrior;
import tricoin.estimate.rate.Counts;
import tricoin.estimate.rate.Interval;

/** Prints the figures of the manual's page on groups. Times are reported, never asserted. */
@Tag("study")
class GroupsStudyTest {
    private static final BetaPrior PRIOR = new BetaPrior(2, 14);

    /** Prints α, β and the seconds that the fit alone took. */
    private static final String VGAM = """
            suppressMessages(library(VGAM))
            d <- read.table(commandArgs(TRUE)[1], col.names = c("r", "n"))
            took <- system.time(fit <- vglm(cbind(r, n - r) ~ 1, betabinomialff, data = d))[["elapsed"]]
            cat(format(c(Coef(fit), took), digits = 12, trim = TRUE))
            """;

    @Test
    void learnsTheSamePriorAsVgam(@TempDir Path folder) throws Exception {
        GroupCounts counts = Simulated.groups(100_000, PRIOR, 10, 200, 1).counts();
        Path data = Files.write(
                folder.resolve("groups.txt"),
                IntStream.range(0, counts.size())
                        .mapToObj(i -> counts.successes()[i] + " " + counts.trials()[i])
                        .toList());
        long start = System.nanoTime();
        GroupsFit fit = GroupsFit.learned(counts, 0.95);
        double seconds = (System.nanoTime() - start) / 1e9;

        double[] peer = runR(Files.writeString(folder.resolve("peer.R"), VGAM), data);

        System.out.printf("100,000 groups: %.2f s, VGAM %.1f s, ratio %.0f%n", seconds, peer[2], peer[2] / seconds);
        assertThat(fit.prior().alpha()).isCloseTo(peer[0], withinPercentage(0.01));
        assertThat(fit.prior().beta()).isCloseTo(peer[1], withinPercentage(0.01));
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 10_000, 1_000_000_000})
    void learnsFromAMillionGroups(int mostTrials) {
        GroupCounts counts =
                Simulated.groups(1_000_000, PRIOR, 10, mostTrials, 1).counts();
        long start = System.nanoTime();
        GroupsFit fit = GroupsFit.learned(counts, 0.95);
        double seconds = (System.nanoTime() - start) / 1e9;
        System.out.printf(
                "A million groups, %,d patterns: %.1f s%n", Patterns.of(counts).size(), seconds);
        assertThat(fit.prior().worth()).isCloseTo(PRIOR.worth(), withinPercentage(1));
    }

    @Test
    void intervalsOfEightGroupsKeepTheirLevel() {
        int intervals = 0;
        int carried = 0;
        int plugIn = 0;
        int pooled = 0;
        for (long seed = 1; seed <= 300; seed++) {
            Simulated simulated = Simulated.groups(8, PRIOR, 20, 60, seed);
            GroupsFit fit = GroupsFit.learned(simulated.counts(), 0.95);
            if (fit.prior() == null) {
                pooled++;
                continue;
            }
            for (int group = 0; group < 8; group++) {
                Counts seen = simulated.counts().group(group);
                double rate = simulated.rates()[group];
                intervals++;
                carried += covers(fit.group(group).interval(), rate);
                plugIn += covers(fit.prior().updated(seen).interval(0.95), rate);
            }
        }
        System.out.printf(
                "Eight groups: coverage %.3f, with the prior taken as known %.3f; %d of 300 pooled%n",
                (double) carried / intervals, (double) plugIn / intervals, pooled);
        assertThat((double) carried / intervals).isCloseTo(0.95, within(0.02));
        assertThat(carried).isGreaterThan(plugIn);
    }

    private static int covers(Interval interval, double rate) {
        return interval.low() <= rate && rate <= interval.high() ? 1 : 0;
    }

    private static double[] runR(Path script, Path data) throws Exception {
        Process r;
        try {
            r = new ProcessBuilder("Rscript", script.toString(), data.toString())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        } catch (IOException notFound) {
            return abort("Needs Rscript, with the VGAM package, on the PATH");
        }
        String output = new String(r.getInputStream().readAllBytes(), UTF_8);
        assertThat(r.waitFor()).isZero();
        return LearnedPriorTest.numbers(output.strip());
    }
}
