package tricoin.platform;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.MultiMap;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Headers on every response. Addresses can hold secrets, so none is cached, indexed or sent on as a referrer. */
@Singleton
final class SecurityHeaders {
    private static final String CONTENT_SECURITY_POLICY = "default-src 'none'; script-src 'self'; style-src 'self';"
            + " img-src 'self' blob:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
    private static final int BEFORE_ROUTES = 1000;

    void register(@Observes Filters filters) {
        filters.register(SecurityHeaders::add, BEFORE_ROUTES);
    }

    private static void add(RoutingContext request) {
        MultiMap headers = request.response().headers();
        headers.set("Content-Security-Policy", CONTENT_SECURITY_POLICY)
                .set("X-Content-Type-Options", "nosniff")
                .set("Referrer-Policy", "no-referrer")
                .set("X-Robots-Tag", "noindex, nofollow");
        String path = request.normalizedPath();
        if (!path.startsWith("/static/") && !path.startsWith("/webjars/") && !path.startsWith("/_static/")) {
            headers.set("Cache-Control", "no-store");
        }
        request.next();
    }
}
