package tricoin.report;

import jakarta.ws.rs.core.UriInfo;
import tricoin.report.document.Table;

/** Where the files of the report on the current page are found. They keep the reader's choices. */
public record ExportLinks(String base, String query) {
    /** @param page the report's own path */
    public static ExportLinks under(String page, UriInfo request) {
        String query = request.getRequestUri().getRawQuery();
        return new ExportLinks(page + "/export/", query == null ? "" : "?" + query);
    }

    public String file(String name) {
        return base + name + query;
    }

    public String table(Table table) {
        return file(table.id() + ".csv");
    }
}
