package tricoin.process;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.Yaml;

/** The settings that docker-compose.yml gives a service, with its PostgreSQL moved to loopback. */
record Compose(ExternalDatabase database, Map<String, String> dotEnv) {
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{(\\w+):([-?])([^}]*)}");

    Map<String, String> settings(String service) throws IOException {
        Map<String, Map<String, Map<String, Map<String, String>>>> file =
                new Yaml().load(Files.readString(Path.of("docker-compose.yml")));
        Map<String, String> settings =
                new HashMap<>(file.get("services").get(service).get("environment"));
        settings.replaceAll((name, value) -> interpolate(value).replace("postgres:5432", database.address()));
        settings.put("QUARKUS_HTTP_PORT", Integer.toString(Machine.freePort()));
        return settings;
    }

    private String interpolate(String value) {
        return VARIABLE.matcher(value).replaceAll(variable -> {
            String fallback = variable.group(2).equals("-") ? variable.group(3) : null;
            return requireNonNull(dotEnv.getOrDefault(variable.group(1), fallback), variable.group(1));
        });
    }
}
