package tricoin.share;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import tricoin.platform.Slice;

@Path("/api/analyses/{id}/links")
@Produces(MediaType.APPLICATION_JSON)
class AnalysisLinkApi {
    private final Links links;

    AnalysisLinkApi(Links links) {
        this.links = links;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(201)
    @Operation(summary = "Make a read-only link to an analysis; its address is given only now")
    public Links.Issued share(@RestPath long id, Links.Terms terms) {
        return links.issue(Target.Kind.ANALYSIS, id, terms);
    }

    @GET
    @Operation(summary = "List the live links to an analysis")
    public Slice<Links.Line> list(@RestPath long id, @RestQuery int page) {
        return links.to(Target.Kind.ANALYSIS, id, page);
    }
}
