package tricoin.platform;

import static java.util.Objects.requireNonNullElse;

import io.micrometer.core.instrument.config.MeterFilter;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Shows /q/metrics only to the holder of the metrics token. Without that setting, there is no such page. */
@Singleton
final class MetricsGuard {
    private static final int BEFORE_ROUTES = 900;

    private final Optional<String> expected;

    MetricsGuard(@ConfigProperty(name = "tricoin.metrics-token") Optional<String> token) {
        // Digests are compared, so that the time taken says nothing about the token.
        this.expected = token.map(secret -> Secrets.hash("Bearer " + secret));
    }

    /** An address that matches no route would become a label as it is, with the secret of any link in it. */
    @Produces
    @Singleton
    static MeterFilter withoutAddresses() {
        return MeterFilter.ignoreTags("uri");
    }

    void register(@Observes Filters filters) {
        filters.register(this::guard, BEFORE_ROUTES);
    }

    private void guard(RoutingContext request) {
        if (!request.normalizedPath().startsWith("/q/metrics") || isAuthorised(request)) {
            request.next();
        } else if (expected.isEmpty()) {
            request.response().setStatusCode(404).end();
        } else {
            request.response()
                    .setStatusCode(401)
                    .putHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer")
                    .end();
        }
    }

    private boolean isAuthorised(RoutingContext request) {
        String given = requireNonNullElse(request.request().getHeader(HttpHeaders.AUTHORIZATION), "");
        return expected.filter(Secrets.hash(given)::equals).isPresent();
    }
}
