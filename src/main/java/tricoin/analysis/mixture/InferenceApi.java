package tricoin.analysis.mixture;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tricoin.analysis.Analysis;
import tricoin.analysis.Status;
import tricoin.platform.Responses;

@Path("/api")
@Produces(MediaType.APPLICATION_JSON)
class InferenceApi {
    record Extended(long id, Status status) {}

    private final Extensions extensions;
    private final Scores scores;

    InferenceApi(Extensions extensions, Scores scores) {
        this.extensions = extensions;
        this.scores = scores;
    }

    @POST
    @Path("analyses/{id}/inference")
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(202)
    @Operation(summary = "Add bootstrap tests, intervals, residuals or descriptions to an analysis that has ended")
    public Extended add(@RestPath long id, Extensions.Wanted wanted) {
        Analysis analysis = extensions.add(id, wanted);
        return new Extended(analysis.id, analysis.status);
    }

    @GET
    @Path("fits/{id}/scores/{dataset}")
    @Operation(summary = "Score a dataset with a fit: the rows in each class, and the labels that the fit never saw")
    public Scores.Summary score(@RestPath long id, @RestPath long dataset, @RestQuery @Nullable Integer version) {
        return scores.summary(id, dataset, version);
    }

    @GET
    @Path("fits/{id}/scores/{dataset}/memberships")
    @Produces(Responses.CSV)
    @Operation(summary = "Download the class probabilities of a dataset's rows, beside any columns named by column")
    public Response memberships(
            @RestPath long id,
            @RestPath long dataset,
            @RestQuery @Nullable Integer version,
            @RestQuery List<String> column) {
        return scores.download(id, dataset, version, column);
    }
}
