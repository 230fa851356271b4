package tricoin.access;

/** Those who try each route. All that they try it on is in one shared workspace. */
enum Actor {
    STRANGER,
    /** Has a live share link into the workspace, and gives its secret wherever a secret is asked for. */
    LINK_HOLDER,
    /** Has no account, but the invitation or reset link that a route asks for. */
    INVITED,
    /** Owns another workspace. */
    OUTSIDER,
    /** Is no member of the workspace. */
    ADMINISTRATOR,
    VIEWER,
    EDITOR,
    OWNER;

    boolean hasAccount() {
        return compareTo(OUTSIDER) >= 0;
    }

    boolean isMember() {
        return compareTo(VIEWER) >= 0;
    }
}
