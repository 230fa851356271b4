package tricoin.platform;

import io.smallrye.config.SmallRyeConfig;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.util.Optional;

/** The settings as they are before the app starts, from the same sources, with no expression expanded. */
public final class Settings {
    private static final SmallRyeConfig CONFIG =
            new SmallRyeConfigBuilder().addDefaultSources().build();

    private Settings() {}

    public static Optional<String> get(String name) {
        return CONFIG.getOptionalValue(name, String.class);
    }

    public static String siteUrl() {
        return siteUrl(
                get("quarkus.http.host").orElseThrow(), get("quarkus.http.port").orElse("8080"));
    }

    /** Where to send a person when there is no request to go by. */
    public static String siteUrl(String host, Object port) {
        return get("tricoin.public-url")
                .orElse("http://" + host.replace("0.0.0.0", "127.0.0.1") + ":" + port)
                .replaceFirst("/+$", "");
    }
}
