package tricoin.table;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tricoin.Refusal;
import tricoin.table.Sample.Line;

/** Finds the separator that cuts the start of a text into the most rows of one width. */
final class SeparatorGuess {
    /** The first line that Excel writes and obeys. */
    static final Pattern DECLARATION =
            Pattern.compile("\"?sep=([,;|\t ])\"?[,;|\t]*(?:\\R|$)", Pattern.CASE_INSENSITIVE);

    private static final List<Separator> SIGNS =
            List.of(Separator.TAB, Separator.SEMICOLON, Separator.BAR, Separator.COMMA);

    private SeparatorGuess() {}

    static Separator of(String head) throws IOException {
        Matcher declared = DECLARATION.matcher(head);
        if (declared.lookingAt()) {
            return Separator.of(declared.group(1));
        }
        Separator best = Separator.NONE;
        long mostRows = 0;
        for (Separator sign : SIGNS) {
            long rows = head.indexOf(sign.character()) < 0 ? 0 : evenRows(sample(head, sign));
            if (rows > mostRows) {
                best = sign;
                mostRows = rows;
            }
        }
        if (best == Separator.COMMA && isNamedColumnOfNumbers(head)) {
            return Separator.NONE;
        }
        if (best != Separator.NONE) {
            return best;
        }
        // With a comma, a stray cell in a file of one column is refused rather than taken as part of the value.
        return isTableOfWords(sample(head, Separator.BLANKS)) ? Separator.BLANKS : Separator.COMMA;
    }

    /** Whether a quoted cell has blanks outside its quotation marks. */
    static boolean hasPaddedQuotes(String head, Separator separator) {
        String edge = "[\r\n" + separator.character() + "]";
        return separator != Separator.BLANKS
                && head.indexOf('"') >= 0
                && Pattern.compile("(?:^|" + edge + ") +\"|\" ++(?:" + edge + "|$)")
                        .matcher(head)
                        .find();
    }

    private static Sample sample(String head, Separator separator) throws IOException {
        Sample sample = new Sample(1);
        try {
            new DelimitedRows(() -> new StringReader(head), separator, hasPaddedQuotes(head, separator)).read(sample);
        } catch (Refusal refusal) {
            // A wrong separator trips over quotes, as does the cut at the head's end; the rows until then decide.
            if (refusal.kind() == Refusal.Kind.PAST_LIMIT && separator != Separator.BLANKS) {
                throw refusal;
            }
        }
        return sample;
    }

    /** How many rows have the usual width; none if the sign is only in the odd cell. */
    private static long evenRows(Sample sample) {
        List<Line> lines = sample.lines();
        int width = sample.usualWidth();
        if (width == 1) {
            return 0;
        }
        long even = lines.stream().filter(line -> line.width() == width).count();
        boolean throughout = lines.get(0).width() > 1
                || 2 * even >= lines.size()
                || (even > 1
                        && lines.stream().dropWhile(line -> line.width() == 1).allMatch(line -> line.width() > 1));
        return throughout ? even : 0;
    }

    /** A name over values such as 1,5 or 1,200, whose commas do not separate. */
    private static boolean isNamedColumnOfNumbers(String head) {
        List<String> lines =
                head.lines().filter(line -> !line.isBlank()).limit(200).toList();
        MissingCodes missing = new MissingCodes(MissingCodes.USUAL, DecimalMark.UNKNOWN);
        return !lines.get(0).contains(",")
                && lines.stream().skip(1).allMatch(line -> Numerals.isNumber(line) || missing.match(line));
    }

    /** Blanks also stand inside labels such as "Strongly agree", so they separate only where rows agree on it. */
    private static boolean isTableOfWords(Sample sample) {
        List<Line> lines = sample.lines();
        int width = sample.usualWidth();
        if (width == 1) {
            return false;
        }
        if (lines.stream().allMatch(line -> line.width() == width)) {
            return true;
        }
        long ofValues = lines.stream()
                .filter(line ->
                        line.width() == width && line.cells().stream().skip(1).anyMatch(SeparatorGuess::isValue))
                .count();
        boolean underOneName = lines.get(0).width() == 1 && width == 2;
        boolean numbersOnly =
                lines.stream().skip(1).flatMap(line -> line.cells().stream()).allMatch(SeparatorGuess::isValue);
        return 2 * ofValues >= lines.size() && (!underOneName || numbersOnly);
    }

    private static boolean isValue(String cell) {
        return Numerals.isNumber(cell) || SuccessPairs.belongTogether(List.of(Spelling.fold(cell)));
    }
}
