package tricoin.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class CsvOutputTest {
    @Test
    void whatASpreadsheetWouldRunStaysTextAndNumbersStayNumbers() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (CsvOutput csv = new CsvOutput(out)) {
            csv.row("=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", "＝1");
            csv.row("-999", -1.5, 18.0, "-1e-05", null, Double.NaN, "a,\"b\"");
        }
        assertThat(out.toString(UTF_8))
                .isEqualTo("\ufeff'=1+1,'+A1,'-2+3,'@SUM(A1),'\t=1,'＝1\r\n-999,-1.5,18,-1e-05,,,\"a,\"\"b\"\"\"\r\n");
    }
}
