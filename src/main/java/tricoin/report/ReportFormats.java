package tricoin.report;

import io.quarkus.qute.TemplateExtension;
import tricoin.platform.Json;
import tricoin.report.document.Caution;
import tricoin.report.document.Chart;

/** Lets templates hand a value to a script or a form as JSON, inside an attribute that Qute escapes. */
@TemplateExtension
final class ReportFormats {
    private ReportFormats() {}

    static String json(Chart chart) {
        return Json.write(chart);
    }

    static String changesJson(Caution.Rerun rerun) {
        return Json.write(rerun.changes());
    }
}
