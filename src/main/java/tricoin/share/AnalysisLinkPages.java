package tricoin.share;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A class of its own, because a request is matched only against the classes with the longest path that fits it. */
@Path("/analyses/{id}/links")
class AnalysisLinkPages {
    private final ShareForm form;

    AnalysisLinkPages(ShareForm form) {
        this.form = form;
    }

    @GET
    public Response show(@RestPath long id, @RestQuery int page, @RestQuery @Nullable Integer classes) {
        return form.show(Target.Kind.ANALYSIS, id, page, classes);
    }

    @POST
    public Response share(@RestPath long id) {
        return form.submit(Target.Kind.ANALYSIS, id);
    }
}
