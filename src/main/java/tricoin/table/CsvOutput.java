package tricoin.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes every CSV download: UTF-8 with the byte order mark that Excel needs. Text that a spreadsheet would run as a
 * formula gets an apostrophe in front; numbers, negative ones too, stay numbers.
 */
public final class CsvOutput implements Closeable {
    private static final double EXACT_WHOLES = 0x1p53;
    private static final String FORMULA_STARTS = "=+-@＝＋－＠";
    private static final Pattern NUMBER = Pattern.compile("[-+](\\d[\\d.,]*|\\.\\d+)([eE][-+]?\\d+)?");

    private final CsvWriter csv;

    public CsvOutput(OutputStream out) throws IOException {
        out.write("\ufeff".getBytes(UTF_8));
        csv = CsvWriter.builder().build(out, UTF_8);
    }

    /** Null, NaN and the infinities are written as empty cells. */
    public void row(List<? extends @Nullable Object> cells) {
        String[] texts = new String[cells.size()];
        Arrays.setAll(texts, i -> text(cells.get(i)));
        csv.writeRecord(texts);
    }

    public void row(@Nullable Object... cells) {
        row(Arrays.asList(cells));
    }

    @Override
    public void close() throws IOException {
        csv.close();
    }

    private static String text(@Nullable Object cell) {
        if (cell == null || (cell instanceof Double number && !Double.isFinite(number))) {
            return "";
        }
        if (cell instanceof Double number && number == Math.rint(number) && Math.abs(number) < EXACT_WHOLES) {
            return Long.toString(number.longValue());
        }
        if (cell instanceof Number) {
            return cell instanceof BigDecimal number ? number.toPlainString() : cell.toString();
        }
        String text = cell.toString();
        String visible = text.stripLeading();
        boolean runs = !visible.isEmpty()
                && FORMULA_STARTS.indexOf(visible.charAt(0)) >= 0
                && !NUMBER.matcher(text).matches();
        return runs ? "'" + text : text;
    }
}
