package tricoin.analysis.mixture;

import org.jspecify.annotations.Nullable;
import tricoin.estimate.mixture.Memberships;

/** The class probabilities of the selected rows of a dataset. */
interface RowMemberships {
    /** Writes one probability a class and returns null, or returns why the row has none. */
    @Nullable
    String of(int row, double[] into);

    /** What else there is to say of a row that has memberships. */
    default @Nullable String remark(int row) {
        return null;
    }

    static @Nullable String whyNone(Memberships.Status status, String empty) {
        return switch (status) {
            case CLASSIFIED -> null;
            case EMPTY -> empty;
            case IMPOSSIBLE -> "Impossible under this fit";
        };
    }
}
