package tricoin.share;

import jakarta.persistence.Entity;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricoin.analysis.Analysis;
import tricoin.platform.NumberedEntity;

/** Lets whoever holds its secret read one report: that of an analysis, or of a saved comparison. */
@Entity
class ShareLink extends NumberedEntity {
    String secretHash;
    long workspaceId;

    @Nullable
    Long analysisId;

    @Nullable
    Long comparisonId;

    String label;
    boolean includeUnits;
    boolean followsData;
    long createdBy;
    Instant createdAt;

    @Nullable
    Instant expiresAt;

    /** The analysis on which it was made. */
    Optional<Analysis> shared() {
        return analysisId == null ? Optional.empty() : Analysis.findByIdOptional(analysisId);
    }

    /** The analysis that its holder sees now; null for a link to a comparison. */
    @Nullable
    Analysis shown() {
        return shared().map(analysis -> followsData ? analysis.latestDone() : analysis)
                .orElse(null);
    }
}
