package tricoin.team;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.vertx.http.runtime.VertxHttpRecorder;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.WithFormRead;
import org.jspecify.annotations.Nullable;
import tricoin.Refusal;
import tricoin.platform.Form;
import tricoin.platform.Responses;

/**
 * Identifies the caller of every route, before its body is read. The API takes bearer tokens and never cookies, so it
 * needs no CSRF token; pages take only the cookie, and every change through them needs one.
 */
class Gate {
    private static final String BEARER = "Bearer ";
    private static final long LARGEST_BODY = 16L << 20;
    private static final long LARGEST_UPLOAD = 1040L << 20;

    private final Caller caller;
    private final Credentials credentials;
    private final BrowserSession session;

    Gate(Caller caller, Credentials credentials, BrowserSession session) {
        this.caller = caller;
        this.credentials = credentials;
        this.session = session;
    }

    @ServerRequestFilter(priority = Priorities.AUTHENTICATION)
    void identify(ContainerRequestContext call, RoutingContext request, ResourceInfo route) {
        boolean api = Responses.isApi(request);
        String secret = api ? bearerToken(call) : session.secret();
        if (secret != null) {
            caller.identify(credentials.resolve(api ? Credential.Kind.API_TOKEN : Credential.Kind.SESSION, secret));
        }
        if (!route.getResourceMethod().isAnnotationPresent(Public.class)
                && !route.getResourceClass().isAnnotationPresent(Public.class)) {
            caller.account();
        }
        if (!caller.isSignedIn() || !isUpload(call, route)) {
            limitBody(call, request, LARGEST_BODY, "A request may have up to 16 MB. Send larger data as a file.");
        } else {
            limitBody(
                    call,
                    request,
                    LARGEST_UPLOAD,
                    "A file may have up to 1 GB. Split it, and add the parts as batches.");
        }
    }

    @WithFormRead
    @ServerRequestFilter(priority = Priorities.AUTHORIZATION)
    void checkCsrfToken(ContainerRequestContext call, RoutingContext request) {
        boolean reads = call.getMethod().equals("GET") || call.getMethod().equals("HEAD");
        if (!reads
                && !Responses.isApi(request)
                && !session.accepts(Form.posted().value("csrf"))) {
            throw new Refusal(
                    Refusal.Kind.FORBIDDEN,
                    null,
                    "This form is out of date. Go back, reload the page and send it again.");
        }
    }

    private static boolean isUpload(ContainerRequestContext call, ResourceInfo route) {
        MediaType type = call.getMediaType();
        return type != null
                && type.getSubtype().equalsIgnoreCase(MediaType.MULTIPART_FORM_DATA_TYPE.getSubtype())
                && List.of(route.getResourceMethod().getParameterTypes()).contains(FileUpload.class);
    }

    private static @Nullable String bearerToken(ContainerRequestContext call) {
        String header = requireNonNullElse(call.getHeaderString(HttpHeaders.AUTHORIZATION), "");
        return header.regionMatches(true, 0, BEARER, 0, BEARER.length())
                ? header.substring(BEARER.length()).strip()
                : null;
    }

    /** Only uploads go to disk; any other body is held in memory. */
    private static void limitBody(ContainerRequestContext call, RoutingContext request, long largest, String refusal) {
        if (NumberUtils.toLong(call.getHeaderString(HttpHeaders.CONTENT_LENGTH)) > largest) {
            throw Refusal.pastLimit(refusal);
        }
        request.put(VertxHttpRecorder.MAX_REQUEST_SIZE_KEY, largest);
    }
}
