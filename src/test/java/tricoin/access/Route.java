package tricoin.access;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.lang.reflect.Method;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ReflectionSupport;

/** A route of the app, as its resource class declares it. */
record Route(String method, String path, List<String> consumes) {
    private static final URI MAIN_CLASSES =
            java.nio.file.Path.of("target", "classes").toUri();

    /** By name, such as "GET /analyses/{id}". */
    static Map<String, Route> discover() {
        return ReflectionSupport.streamAllClassesInClasspathRoot(MAIN_CLASSES, type -> true, name -> true)
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .flatMap(method ->
                        AnnotationSupport.findAnnotation(method, HttpMethod.class)
                                .map(verb -> of(verb, method))
                                .stream())
                .collect(Collectors.toMap(route -> route.method + " " + route.path, route -> route));
    }

    private static Route of(HttpMethod verb, Method method) {
        Class<?> resource = method.getDeclaringClass();
        String path = Stream.of(resource.getAnnotation(Path.class), method.getAnnotation(Path.class))
                .filter(Objects::nonNull)
                .flatMap(part -> Stream.of(part.value().split("/")))
                .filter(segment -> !segment.isEmpty())
                .collect(Collectors.joining("/", "/", ""));
        Consumes types = method.isAnnotationPresent(Consumes.class)
                ? method.getAnnotation(Consumes.class)
                : resource.getAnnotation(Consumes.class);
        return new Route(verb.value(), path, types == null ? List.of() : List.of(types.value()));
    }

    boolean isApi() {
        return path.startsWith("/api/");
    }

    boolean reads() {
        return method.equals("GET");
    }
}
