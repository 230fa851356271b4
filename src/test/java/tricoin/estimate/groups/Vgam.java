package tricoin.estimate.groups;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What R's VGAM learns from the columns r and n of a CSV file, and the seconds that its fit alone takes. */
public record Vgam(double alpha, double beta, double seconds) {
    private static final String SCRIPT = """
            suppressMessages(library(VGAM))
            d <- read.csv(commandArgs(TRUE)[1])
            took <- system.time(fit <- vglm(cbind(r, n - r) ~ 1, betabinomialff, data = d))[["elapsed"]]
            cat(format(c(Coef(fit), took), digits = 12, trim = TRUE))
            """;

    public static Vgam fit(String csv, Path folder) throws IOException, InterruptedException {
        Path script = Files.writeString(folder.resolve("peer.R"), SCRIPT);
        Path data = Files.writeString(folder.resolve("groups.csv"), csv);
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
        double[] numbers = LearnedPriorTest.numbers(output.strip());
        return new Vgam(numbers[0], numbers[1], numbers[2]);
    }
}
