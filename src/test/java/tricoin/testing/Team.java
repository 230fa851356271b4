package tricoin.testing;

import io.restassured.http.ContentType;
import io.restassured.response.Response;
import java.util.Map;

/** A shared workspace, set up through the API. */
public record Team(long id, Visitor owner) {
    public static Team create() {
        return of(Visitor.newUser(), "Quality lab");
    }

    public static Team of(Visitor owner, String name) {
        return new Team(
                owner.postJson("/api/workspaces", Map.of("name", name))
                        .then()
                        .statusCode(201)
                        .extract()
                        .jsonPath()
                        .getLong("id"),
                owner);
    }

    public static long userId(Visitor user) {
        return user.api().get("/api/account").jsonPath().getLong("id");
    }

    public static long personalWorkspaceId(Visitor user) {
        return user.api().get("/api/workspaces").jsonPath().getLong("[0].id");
    }

    /** The last part of a single-use link. */
    public static String secretOf(String url) {
        return url.substring(url.lastIndexOf('/') + 1);
    }

    /** The workspace's page; under /api, its resource. */
    public String path() {
        return "/workspaces/" + id;
    }

    /** Returns the secret of a new invitation, whose page is /join/SECRET. */
    public String invite(String role) {
        return secretOf(owner.postJson("/api" + path() + "/invitations", Map.of("role", role))
                .then()
                .statusCode(201)
                .extract()
                .path("url"));
    }

    /** A new user who has joined as viewer, editor or owner. */
    public Visitor add(String role) {
        return add(Visitor.newUser(), role);
    }

    public Visitor add(Visitor user, String role) {
        user.postJson("/api/join", Map.of("secret", invite(role))).then().statusCode(200);
        return user;
    }

    public Response setRole(Visitor actor, Visitor member, String role) {
        return actor.api()
                .contentType(ContentType.JSON)
                .body(Map.of("role", role))
                .patch(memberPath(member));
    }

    public Response remove(Visitor actor, Visitor member) {
        return actor.api().delete(memberPath(member));
    }

    private String memberPath(Visitor member) {
        return "/api" + path() + "/members/" + userId(member);
    }
}
