package tricoin.platform;

import java.util.List;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.security.SecurityScheme;

/** Keeps the pages out of the OpenAPI document, and says how the API is authenticated. */
public final class ApiOnlyOpenApi implements OASFilter {
    @Override
    public void filterOpenAPI(OpenAPI document) {
        List.copyOf(document.getPaths().getPathItems().keySet()).stream()
                .filter(path -> !path.startsWith("/api/"))
                .forEach(document.getPaths()::removePathItem);
        SecurityScheme bearer =
                OASFactory.createSecurityScheme().type(SecurityScheme.Type.HTTP).scheme("bearer");
        document.getComponents().addSecurityScheme("token", bearer);
        document.addSecurityRequirement(OASFactory.createSecurityRequirement().addScheme("token"));
    }
}
