package tricoin;

import org.jspecify.annotations.Nullable;

/**
 * A request that Tricoin turns down. The message is written for the user: it names the cause and, where there is one,
 * the remedy. Forms show it at {@link #field()}, the API sends it as a problem document, and a job fails with it.
 */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Why the request is turned down. */
    public enum Kind {
        INVALID,
        PAST_LIMIT,
        NOT_SIGNED_IN,
        FORBIDDEN,
        NOT_FOUND,
        TOO_OFTEN
    }

    private final Kind kind;
    private final @Nullable String field;

    public Refusal(Kind kind, @Nullable String field, String message) {
        super(message, null, false, false);
        this.kind = kind;
        this.field = field;
    }

    public static Refusal invalid(String message) {
        return new Refusal(Kind.INVALID, null, message);
    }

    public static Refusal invalid(String field, String message) {
        return new Refusal(Kind.INVALID, field, message);
    }

    public static Refusal pastLimit(String message) {
        return new Refusal(Kind.PAST_LIMIT, null, message);
    }

    /** Also the answer for what exists but is not the caller's to see. */
    public static Refusal notFound(String thing) {
        return new Refusal(Kind.NOT_FOUND, null, "There is no such " + thing + ", or you do not have access to it.");
    }

    /** The same refusal, shown at the given form field. */
    public Refusal at(String field) {
        return new Refusal(kind, field, getMessage());
    }

    public Kind kind() {
        return kind;
    }

    /** The form field or request property at fault, if it is one alone. */
    public @Nullable String field() {
        return field;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
