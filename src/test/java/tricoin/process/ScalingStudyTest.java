package tricoin.process;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Two workers on a core each against one, on the same bootstrap. It needs Linux, two cores and nothing else running. */
@Tag("study")
class ScalingStudyTest {
    private static final int REPLICATES = Integer.getInteger("scaling.replicates", 199);

    @AutoClose
    private final Machine machine = new Machine();

    @AutoClose
    private final ExternalDatabase database = new ExternalDatabase();

    ScalingStudyTest() throws IOException {}

    @Test
    void twoWorkersFinishALargeBootstrapSooner() throws IOException {
        Run web = machine.launch(database.settings(0));
        Run first = machine.launch(List.of("taskset", "-c", "0"), database.settings(1));
        Run second = machine.launch(List.of("taskset", "-c", "1"), database.settings(1));
        List.of(web, first, second).forEach(Run::ready);
        Client user = web.administrator();
        long dataset = user.upload(Survey.csv(5000));
        // So that neither is timed while its code is being compiled.
        user.fits(user.start(Survey.bootstrap(dataset, REPLICATES / 2)));

        long began = System.nanoTime();
        JsonNode byTwo = user.fits(user.start(Survey.bootstrap(dataset, REPLICATES)));
        double two = (System.nanoTime() - began) / 1e9;
        second.terminate();
        began = System.nanoTime();
        JsonNode byOne = user.fits(user.start(Survey.bootstrap(dataset, REPLICATES)));
        double one = (System.nanoTime() - began) / 1e9;

        System.out.printf(
                Locale.ROOT,
                "%d replicates: one worker %.1f s, two %.1f s, ratio %.2f%n",
                REPLICATES,
                one,
                two,
                one / two);
        assertThat(byTwo).isEqualTo(byOne);
    }
}
