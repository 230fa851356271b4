package tricoin.access;

import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A route of the app, as its resource class declares it. */
record Route(String method, String path, List<String> consumes) {
    /** By name, such as "GET /analyses/{id}". */
    static Map<String, Route> discover() {
        return new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("tricoin").stream()
                        .flatMap(type -> type.getMethods().stream())
                        .filter(method -> method.isMetaAnnotatedWith(HttpMethod.class))
                        .map(Route::of)
                        .collect(Collectors.toMap(route -> route.method + " " + route.path, route -> route));
    }

    private static Route of(JavaMethod method) {
        String verb = method.getAnnotations().stream()
                .flatMap(annotation -> annotation.getRawType().tryGetAnnotationOfType(HttpMethod.class).stream())
                .findFirst()
                .orElseThrow()
                .value();
        String path = Stream.of(
                        method.getOwner().tryGetAnnotationOfType(Path.class), method.tryGetAnnotationOfType(Path.class))
                .flatMap(Optional::stream)
                .flatMap(part -> Stream.of(part.value().split("/")))
                .filter(segment -> !segment.isEmpty())
                .collect(Collectors.joining("/", "/", ""));
        List<String> consumes = method.tryGetAnnotationOfType(Consumes.class)
                .or(() -> method.getOwner().tryGetAnnotationOfType(Consumes.class))
                .map(types -> List.of(types.value()))
                .orElse(List.of());
        return new Route(verb, path, consumes);
    }

    boolean isApi() {
        return path.startsWith("/api/");
    }

    boolean reads() {
        return method.equals("GET");
    }
}
