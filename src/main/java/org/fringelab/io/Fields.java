package org.fringelab.io;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits and reads what users type, alike in files, configs and options, and quotes it in messages. */
public final class Fields {
    private static final int LONGEST_NUMBER = 40;

    private Fields() {}

    /** Splits a line at spaces and tabs. */
    public static List<String> split(String text) {
        var fields = new ArrayList<String>();
        int from = 0;
        for (int at = 0; at <= text.length(); at++) {
            if (at == text.length() || text.charAt(at) <= ' ') {
                if (at > from) {
                    fields.add(text.substring(from, at));
                }
                from = at + 1;
            }
        }
        return fields;
    }

    /** Returns the exact decimal, or null for what is no number or so long that arithmetic on it would stall. */
    public static @Nullable BigDecimal decimalOrNull(String text) {
        try {
            BigDecimal value = text.length() <= LONGEST_NUMBER ? new BigDecimal(text) : null;
            return value != null && Math.abs(value.scale()) <= LONGEST_NUMBER ? value : null;
        } catch (NumberFormatException e) {
            return null;
        }
    }

    /** Returns a whole number, also from {@code 1e6} or {@code 1_000}; or null, as for {@code 10.000}, which has two readings. */
    public static @Nullable BigDecimal wholeOrNull(String text) {
        BigDecimal value = text.matches(".*\\.000") ? null : decimalOrNull(text.replace("_", ""));
        return value != null && value.stripTrailingZeros().scale() <= 0 ? value : null;
    }

    /** Returns true for true, yes or on, false for false, no or off, in any letter case; and else null. */
    public static @Nullable Boolean truthOrNull(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> null;
        };
    }

    /** Quotes a user's text for a message, shortened if it is long. What cannot be seen reads {@code <U+00A0>}. */
    public static String quote(String text) {
        int most = 60;
        String shown = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Z}&&[^ \\t]]")
                .matcher(text.length() > most ? text.substring(0, most) + "..." : text)
                .replaceAll(unseen -> String.format("<U+%04X>", unseen.group().codePointAt(0)));
        return "'" + shown + "'";
    }
}
