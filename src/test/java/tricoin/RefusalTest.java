package tricoin;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RefusalTest {
    @Test
    void keepsItsKindAndMessageWhenMovedToAField() {
        Refusal moved = Refusal.pastLimit("Too many rows.").at("file");

        assertThat(moved.kind()).isEqualTo(Refusal.Kind.PAST_LIMIT);
        assertThat(moved.field()).isEqualTo("file");
        assertThat(moved).hasMessage("Too many rows.");
    }
}
