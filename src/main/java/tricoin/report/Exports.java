package tricoin.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.RawString;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import tricoin.Refusal;
import tricoin.platform.Responses;
import tricoin.report.document.Cell;
import tricoin.report.document.Report;
import tricoin.report.document.Table;
import tricoin.table.CsvOutput;

/** Any report as files: {@code report.html}, {@code tables.xlsx}, and a CSV for each table, named by its id. */
public final class Exports {
    private static final String XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    private static final String ECHARTS = "_static/echarts/6.0.0/dist/echarts.min.js";
    private static final int SHEET_NAME_LENGTH = 31;
    private static final int SHEET_ROWS = 1_048_576;
    private static final int ROWS_IN_MEMORY = 2000;

    /** @param byline what the report is about, in one line */
    public record Heading(String title, String byline, String notes) {}

    @CheckedTemplate(basePath = "report")
    static class Templates {
        static native TemplateInstance standalone(Heading heading, Report report, RawString styles, RawString scripts);
    }

    private Exports() {}

    public static Response file(String name, Heading heading, Report report) {
        if (name.equals("report.html")) {
            RawString styles = inline("static/base.css", "static/components.css", "static/report.css");
            RawString scripts = inline(ECHARTS, "static/chart-axes.js", "static/chart-options.js", "static/charts.js");
            return Responses.download(
                    heading.title() + ".html",
                    Responses.HTML,
                    Templates.standalone(heading, report, styles, scripts).render());
        }
        if (name.equals("tables.xlsx")) {
            return Responses.download(
                    heading.title() + ".xlsx", XLSX, (StreamingOutput) out -> workbook(report.tables(), out));
        }
        Table table = report.tables().stream()
                .filter(each -> name.equals(each.id() + ".csv"))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        Refusal.Kind.NOT_FOUND,
                        null,
                        "This report has no such file. It has report.html, tables.xlsx, "
                                + report.tables().stream()
                                        .map(each -> each.id() + ".csv")
                                        .collect(Collectors.joining(", "))
                                + "."));
        return Responses.download(
                heading.title() + " " + name, Responses.CSV, (StreamingOutput) out -> csv(table, out));
    }

    private static void csv(Table table, OutputStream out) throws IOException {
        try (CsvOutput csv = new CsvOutput(out)) {
            csv.row(table.columns());
            table.rows().forEach(row -> csv.row(row.stream().map(Cell::exported).toList()));
        }
    }

    /** A cell that is written as a string is never run, whatever it starts with. */
    private static void workbook(List<Table> tables, OutputStream out) throws IOException {
        try (Workbook workbook = new Workbook(out, "Tricoin", null)) {
            for (Table table : tables) {
                Worksheet sheet = workbook.newWorksheet(StringUtils.left(table.id(), SHEET_NAME_LENGTH));
                boolean cut = table.rows().size() + 2 > SHEET_ROWS;
                sheet.value(
                        0, 0, table.title() + (cut ? " (as many rows as a sheet holds; the CSV has them all)" : ""));
                for (int column = 0; column < table.columns().size(); column++) {
                    sheet.value(1, column, table.columns().get(column));
                    sheet.style(1, column).bold().set();
                    sheet.width(column, column == 0 ? 32 : 16);
                }
                int line = 2;
                for (Iterator<List<Cell>> rows = table.rows().iterator(); rows.hasNext() && line < SHEET_ROWS; line++) {
                    write(sheet, line, rows.next());
                }
                sheet.finish();
            }
        }
    }

    private static void write(Worksheet sheet, int line, List<Cell> row) throws IOException {
        for (int column = 0; column < row.size(); column++) {
            Object value = row.get(column).exported();
            if (value instanceof Number number) {
                sheet.value(line, column, number);
            } else if (value != null) {
                sheet.inlineString(line, column, value.toString());
            }
        }
        if (line % ROWS_IN_MEMORY == 0) {
            sheet.flush();
        }
    }

    private static RawString inline(String... resources) {
        StringBuilder text = new StringBuilder();
        for (String resource : resources) {
            try {
                text.append(IOUtils.resourceToString(
                                "META-INF/resources/" + resource, UTF_8, Exports.class.getClassLoader()))
                        .append('\n');
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return new RawString(text.toString());
    }
}
