package tricoin.platform;

import jakarta.inject.Named;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Builds addresses from the current request. */
@Named("addresses")
@Singleton
public class Addresses {
    private final Optional<String> publicUrl;
    private final UriInfo request;

    Addresses(@ConfigProperty(name = "tricoin.public-url") Optional<String> publicUrl, UriInfo request) {
        this.publicUrl = publicUrl;
        this.request = request;
    }

    /** An address to hand to someone else. */
    public String absolute(String path) {
        return publicUrl.orElseGet(() -> request.getBaseUri().toString()).replaceFirst("/+$", "") + path;
    }

    public boolean isSecure() {
        return absolute("").startsWith("https:");
    }

    public boolean isUnder(String path) {
        return request.getPath().startsWith(path);
    }

    /** The current query with one parameter changed, as a relative address. */
    public String with(String name, Object value) {
        Map<String, List<String>> query = new TreeMap<>(request.getQueryParameters());
        query.put(name, List.of(value.toString()));
        return query.entrySet().stream()
                .flatMap(entry -> entry.getValue().stream()
                        .map(each -> Responses.encode(entry.getKey()) + "=" + Responses.encode(each)))
                .collect(Collectors.joining("&", "?", ""));
    }
}
