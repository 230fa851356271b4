package tricoin.report.document;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import tricoin.platform.Formats;

/** Numbers as a reader wants them: rounded, grouped, and with a true minus sign. */
public final class Numbers {
    private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    private static final double TOO_LONG = 1e14;
    private static final int LEVEL_DIGITS = 12;

    private Numbers() {}

    public static String fixed(double value, int decimals) {
        if (Math.abs(value) >= TOO_LONG) {
            return scientific(value);
        }
        String digits = String.format(Locale.ROOT, "%,." + decimals + "f", Math.abs(value));
        return value < 0 && digits.chars().anyMatch(digit -> digit > '0') ? "−" + digits : digits;
    }

    /** A count, which weights can make fractional. */
    public static String count(double value) {
        return fixed(value, value == Math.rint(value) ? 0 : Math.abs(value) < 10 ? 2 : 1);
    }

    /** "1 trial", "2.50 trials". */
    public static String counted(double count, String noun) {
        return count == Math.rint(count)
                ? Formats.of(count, noun)
                : count(count) + Formats.of(2, noun).substring(1);
    }

    /** Up to four significant digits, or the whole number: for settings such as α and β. */
    public static String brief(double value) {
        double size = Math.abs(value);
        if (size != 0 && size < 1e-4) {
            return scientific(value);
        }
        int decimals = size == 0 ? 0 : Math.max(size < 1e6 ? 1 : 0, 3 - (int) Math.floor(Math.log10(size)));
        String text = fixed(value, decimals);
        return decimals == 0 ? text : text.replaceFirst("\\.?0*$", "");
    }

    /** The weight of a prior: "1 trial", "0.002 trials". */
    public static String worth(double value, String noun) {
        String text = brief(value);
        return text + " " + noun + (text.equals("1") ? "" : "s");
    }

    public static String scientific(double value) {
        String[] parts = String.format(Locale.ROOT, "%.2e", value).split("e");
        int exponent = Integer.parseInt(parts[1]);
        StringBuilder raised = new StringBuilder(exponent < 0 ? "⁻" : "");
        Integer.toString(Math.abs(exponent)).chars().forEach(digit -> raised.append(SUPERSCRIPTS.charAt(digit - '0')));
        return parts[0].replaceFirst("\\.?0*$", "").replace('-', '−') + " × 10" + raised;
    }

    /** A share or a chance in running text. Rounding never turns a doubt into a certainty. */
    public static String percent(double probability) {
        if (probability > 0 && probability < 0.001) {
            return "under 0.1%";
        }
        if (probability < 1 && probability > 0.999) {
            return "over 99.9%";
        }
        return fixed(100 * probability, 1).replaceFirst("\\.0$", "") + "%";
    }

    /** For a chance that is never exactly 0 or 1, although the nearest double may be. */
    public static String chance(double probability) {
        return percent(Math.max(Double.MIN_VALUE, Math.min(Math.nextDown(1.0), probability)));
    }

    /** The level of an interval, with every digit that it was given. */
    public static String level(double level) {
        return BigDecimal.valueOf(level)
                        .round(new MathContext(LEVEL_DIGITS))
                        .movePointRight(2)
                        .stripTrailingZeros()
                        .toPlainString()
                + "%";
    }

    public static String pValue(double p) {
        return p < 0.001 ? "< 0.001" : fixed(p, 3);
    }

    /** "a", "a and b", "a, b and c". */
    public static String listed(List<?> parts) {
        List<String> texts = parts.stream().map(String::valueOf).toList();
        int last = texts.size() - 1;
        return last < 1
                ? String.join("", texts)
                : String.join(", ", texts.subList(0, last)) + " and " + texts.get(last);
    }
}
