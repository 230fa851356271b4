package tricoin.team;

/** What a member may do in a workspace. Each role includes those before it. */
public enum Role {
    VIEWER,
    EDITOR,
    OWNER;

    public boolean includes(Role other) {
        return compareTo(other) >= 0;
    }
}
