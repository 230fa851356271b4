package tricoin.dataset;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricoin.Refusal;
import tricoin.platform.Form;
import tricoin.platform.Texts;
import tricoin.table.DecimalMark;
import tricoin.table.Encodings;
import tricoin.table.MissingCodes;
import tricoin.table.ReadOptions;
import tricoin.table.Separator;
import tricoin.table.Spelling;

/** The fields that say how to read a file. The preview's form and the API's uploads have the same ones. */
final class ReadingForm {
    static final List<String> FIELDS = List.of(
            "encoding", "separator", "sheet", "firstLine", "headerRows", "decimalMark", "keepTotals", "missing");
    private static final int MOST_CODES = 100;
    private static final int MOST_CHARACTERS = 1_000;

    private ReadingForm() {}

    static ReadOptions options(Form form) {
        // A tab or a space is a separator, though a blank field is none.
        String separator = form.value("separator");
        return new ReadOptions(
                Optional.ofNullable(form.optional("encoding"))
                        .map(Encodings::named)
                        .orElse(null),
                separator.isEmpty() ? null : Separator.of(separator),
                form.optional("sheet"),
                whole(form, "firstLine", 1, Integer.MAX_VALUE),
                whole(form, "headerRows", 0, 3),
                Optional.ofNullable(form.optional("decimalMark"))
                        .map(ReadingForm::decimalMark)
                        .filter(mark -> mark != DecimalMark.UNKNOWN)
                        .orElse(null),
                form.optional("keepTotals") == null ? null : !form.has("keepTotals", "false"));
    }

    /** The usual codes, and those that the user adds. */
    static List<String> missingCodes(Form form) {
        return checked(Stream.concat(MissingCodes.USUAL.stream(), split(form.value("missing")).stream())
                .toList());
    }

    static List<String> split(String codes) {
        return Arrays.asList(codes.split(","));
    }

    static List<String> checked(List<? extends @Nullable String> typed) {
        List<String> codes = typed.stream()
                .map(code -> Texts.note("missing", code))
                .filter(code -> !code.isEmpty())
                .distinct()
                .toList();
        if (codes.size() > MOST_CODES || codes.stream().mapToInt(String::length).sum() > MOST_CHARACTERS) {
            throw Refusal.invalid("missing", "A column may have up to 100 missing codes, of 1,000 characters in all.");
        }
        return codes;
    }

    static DecimalMark decimalMark(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case ".", "point" -> DecimalMark.POINT;
            case ",", "comma" -> DecimalMark.COMMA;
            case "", "unknown" -> DecimalMark.UNKNOWN;
            default ->
                throw Refusal.invalid(
                        "decimalMark", "The decimal mark is “point” or “comma”, not " + Spelling.quote(text) + ".");
        };
    }

    static @Nullable Long workspace(@Nullable String id) {
        if (id == null || id.isBlank()) {
            return null;
        }
        if (!id.strip().matches("\\d{1,18}")) {
            throw Refusal.invalid("workspace", "Give the workspace by its id, not as " + Spelling.quote(id) + ".");
        }
        return Long.valueOf(id.strip());
    }

    static @Nullable Integer whole(Form form, String field, int least, int most) {
        String text = form.value(field).strip();
        if (text.isEmpty()) {
            return null;
        }
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < least || Integer.parseInt(text) > most) {
            String range = most == Integer.MAX_VALUE ? least + " or more" : "from " + least + " to " + most;
            throw Refusal.invalid(
                    field,
                    Spelling.quote(text) + " will not do for " + field + ": give a whole number, " + range + ".");
        }
        return Integer.valueOf(text);
    }
}
