package tricoin.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The twelve colours of each theme, as readers with each kind of colour vision see them. */
class PaletteTest {
    private static final int COLOURS = 12;
    /** In Oklab, where black and white are 1 apart. It is about that of the closest two of Okabe and Ito's first six. */
    private static final double LEAST_DISTANCE = 0.075;

    private static final double[][] RGB_TO_CONES = {
        {0.4122214708, 0.5363325363, 0.0514459929},
        {0.2119034982, 0.6806995451, 0.1073969566},
        {0.0883024619, 0.2817188376, 0.6299787005}
    };
    private static final double[][] CONES_TO_OKLAB = {
        {0.2104542553, 0.7936177850, -0.0040720468},
        {1.9779984951, -2.4285922050, 0.4505937099},
        {0.0259040371, 0.7827717662, -0.8086757660}
    };

    /** The matrices on linear RGB of Machado, Oliveira and Fernandes (2009), at full severity, row by row. */
    enum Vision {
        USUAL(1, 0, 0, 0, 1, 0, 0, 0, 1),
        PROTANOPIA(0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998),
        DEUTERANOPIA(0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881),
        TRITANOPIA(1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900);

        @SuppressWarnings("ImmutableEnumChecker")
        private final double[][] matrix = new double[3][];

        Vision(double... cells) {
            Arrays.setAll(matrix, row -> Arrays.copyOfRange(cells, 3 * row, 3 * row + 3));
        }

        double[] oklab(String hex) {
            double[] linear = IntStream.of(0, 2, 4)
                    .mapToDouble(at -> HexFormat.fromHexDigits(hex, at, at + 2) / 255.0)
                    .map(level -> level <= 0.04045 ? level / 12.92 : Math.pow((level + 0.055) / 1.055, 2.4))
                    .toArray();
            double[] seen = Arrays.stream(times(matrix, linear))
                    .map(level -> Math.max(0, Math.min(1, level)))
                    .toArray();
            return times(
                    CONES_TO_OKLAB,
                    Arrays.stream(times(RGB_TO_CONES, seen)).map(Math::cbrt).toArray());
        }
    }

    private static double[] times(double[][] matrix, double[] vector) {
        return Arrays.stream(matrix)
                .mapToDouble(row -> row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2])
                .toArray();
    }

    @ParameterizedTest
    @EnumSource
    void noTwoColoursOfAThemeLookAlike(Vision vision) throws IOException {
        List<String> colours = Pattern.compile("--colour-\\d+: #(\\w{6});")
                .matcher(Files.readString(Path.of("src/main/resources/META-INF/resources/static/report.css")))
                .results()
                .map(found -> found.group(1))
                .toList();
        assertThat(colours).as("the light theme, then the dark").hasSize(2 * COLOURS);
        for (int one = 0; one < colours.size(); one++) {
            for (int other = one - one % COLOURS; other < one; other++) {
                double[] a = vision.oklab(colours.get(one));
                double[] b = vision.oklab(colours.get(other));
                assertThat(Math.hypot(a[0] - b[0], Math.hypot(a[1] - b[1], a[2] - b[2])))
                        .as("#%s and #%s", colours.get(one), colours.get(other))
                        .isGreaterThan(LEAST_DISTANCE);
            }
        }
    }
}
