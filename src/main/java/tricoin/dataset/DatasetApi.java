package tricoin.dataset;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tricoin.team.Role;

@Path("/api/datasets")
class DatasetApi {
    private final Datasets datasets;

    DatasetApi(Datasets datasets) {
        this.datasets = datasets;
    }

    @GET
    @Path("{id}")
    @Operation(summary = "A dataset, with the columns and batches of its latest version or of the one given")
    public DatasetJson get(@RestPath long id, @RestQuery @Nullable Integer version) {
        return DatasetJson.of(datasets.require(id, Role.VIEWER), datasets.version(id, version));
    }
}
