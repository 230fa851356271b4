package tricoin.analysis.mixture;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import tricoin.analysis.Analysis;
import tricoin.analysis.Status;

@Path("/api/analyses/{id}/inference")
@Produces(MediaType.APPLICATION_JSON)
class InferenceApi {
    record Extended(long id, Status status) {}

    private final Extensions extensions;

    InferenceApi(Extensions extensions) {
        this.extensions = extensions;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(202)
    @Operation(summary = "Add bootstrap tests, intervals, residuals or descriptions to an analysis that has ended")
    public Extended add(@RestPath long id, Extensions.Wanted wanted) {
        Analysis analysis = extensions.add(id, wanted);
        return new Extended(analysis.id, analysis.status);
    }
}
