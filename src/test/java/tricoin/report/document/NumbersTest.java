package tricoin.report.document;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 | 0",
                "0.5 | 0.5",
                "100 | 100",
                "2.34161 | 2.342",
                "1000 | 1,000",
                "1234.56 | 1,234.6",
                "3e9 | 3,000,000,000",
                "1e-10 | 1 × 10⁻¹⁰",
                "2.5e17 | 2.5 × 10¹⁷"
            })
    void settingsAreBrief(double value, String text) {
        assertThat(Numbers.brief(value)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"0,0%", "0.0004,under 0.1%", "0.5,50%", "0.1234,12.3%", "0.99996,over 99.9%", "1,100%"})
    void roundingNeverMakesACertainty(double probability, String text) {
        assertThat(Numbers.percent(probability)).isEqualTo(text);
    }

    @Test
    void aNumberThatRoundsToZeroHasNoSign() {
        assertThat(Numbers.fixed(-1e-9, 3)).isEqualTo("0.000");
        assertThat(Numbers.fixed(-1234.5, 1)).isEqualTo("−1,234.5");
    }

    @Test
    void aNarrowIntervalGetsTheDigitsThatShowIt() {
        assertThat(Precision.resolving(0.4).plain(0.123456)).isEqualTo("0.1235");
        assertThat(Precision.resolving(5e-9).plain(0.999999999)).isEqualTo("0.99999999900");
    }
}
