package org.fringelab.report.table;

import static java.util.Map.entry;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Escapes plain text for pdflatex with no packages, and estimates its width in points. */
final class LatexText {
    /** The Greek letters that have a command of their own name. */
    private static final String GREEK = "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΥΦΨΩ";

    private static final Map<Character, String> SIGNS = Map.ofEntries(
            entry('\\', "\\textbackslash{}"),
            entry('~', "\\textasciitilde{}"),
            entry('^', "\\textasciicircum{}"),
            entry('<', "$<$"),
            entry('>', "$>$"),
            entry('|', "$|$"),
            entry('"', "''"),
            entry('`', "{`}"),
            entry('–', "--"),
            entry('—', "---"),
            entry('‘', "{`}"),
            entry('’', "{'}"),
            entry('“', "{``}"),
            entry('”', "{''}"),
            entry('−', "$-$"),
            entry('±', "$\\pm$"),
            entry('≤', "$\\le$"),
            entry('≥', "$\\ge$"),
            entry('∞', "$\\infty$"),
            entry('µ', "$\\mu$"),
            entry('÷', "$\\div$"),
            entry('×', "$\\times$"),
            entry('√', "$\\surd$"),
            entry('†', "$^\\dagger$"),
            entry('‡', "$^\\ddagger$"));

    private LatexText() {}

    static String escape(String text) {
        return text.codePoints()
                .mapToObj(LatexText::escape)
                .collect(Collectors.joining())
                .replace("$\\surd$2", "$\\sqrt{2}$")
                .replace("$$", "${}$");
    }

    private static String escape(int letter) {
        String plain = Character.toString(letter);
        if ("&%$#_{}".contains(plain)) {
            return "\\" + plain;
        }
        String sign = SIGNS.get(plain.charAt(0));
        if (sign != null) {
            return sign;
        }
        if (GREEK.contains(plain)) {
            String name = Character.getName(letter)
                    .replaceFirst(".* ", "")
                    .toLowerCase(Locale.ROOT)
                    .replace("lamda", "lambda");
            return "$\\" + (Character.isUpperCase(letter) ? StringUtils.capitalize(name) : name) + "$";
        }
        // pdflatex stops at a character that its default font lacks.
        boolean latin = letter < 0x7F || (letter >= 'À' && letter <= 'ÿ' && !"ÐÞðþ".contains(plain));
        return latin ? plain : String.format(Locale.ROOT, "U+%04X", letter);
    }

    /** Escapes text so that no word is wider than the room: such a word may break, at a separator if it has one. */
    static String wrappable(String text, double room) {
        return Arrays.stream(text.split(" ", -1)).map(word -> word(word, room)).collect(Collectors.joining(" "));
    }

    private static String word(String word, double room) {
        if (width(word) <= room) {
            return escape(word);
        }
        String[] parts = word.split("(?<=[-_=;/])", 2);
        int cut = parts.length == 2 && !parts[1].isEmpty()
                ? parts[0].length()
                : word.offsetByCodePoints(0, word.codePointCount(0, word.length()) / 2);
        return word(word.substring(0, cut), room) + "\\allowbreak{}" + word(word.substring(cut), room);
    }

    /** A little more than the width in Computer Modern at 9 points, which is wider than Times. */
    static double width(String text) {
        return text.codePoints().mapToDouble(LatexText::width).sum();
    }

    private static double width(int letter) {
        if (letter >= 0x7F && escape(letter).startsWith("U+")) {
            return 48;
        }
        String plain = Character.toString(letter);
        if (".,;:[]il'!|".contains(plain)) {
            return 2.7;
        }
        if (" ()-tfrjsI".contains(plain)) {
            return 3.7;
        }
        if (Character.isDigit(letter) || "aceo/*–‡".contains(plain)) {
            return 4.7;
        }
        return "MW".contains(plain) ? 9.6 : Character.isLowerCase(letter) && !"mw".contains(plain) ? 5.2 : 7.8;
    }
}
