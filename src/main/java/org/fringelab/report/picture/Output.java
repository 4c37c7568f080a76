package org.fringelab.report.picture;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fringelab.io.InputException;
import org.fringelab.results.ResultFiles;

/**
 * A file to show searches in. The end of its name picks a picture, a player or a Posthoc trace.
 *
 * <pre>{@code
 * new Output(Path.of("search.html")).write("Rooms", List.of(fringe, astar), Picture.DEFAULT);
 * }</pre>
 */
public record Output(Path file) {
    private static final Pattern NAME = Pattern.compile(
            "(?<stem>.*?)(?<end>\\.(?:(?<still>png|pdf|svg)|(?<page>html)|trace\\.(?:json|yaml)))",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    /** Refuses a name that picks nothing. */
    public Output {
        parse(file);
    }

    /** Tells whether it shows steps, of which only so many are kept. */
    public boolean showsSteps() {
        return parse(file).group("still") == null;
    }

    /** Tells whether it is a Posthoc trace. */
    public boolean isTrace() {
        return showsSteps() && parse(file).group("page") == null;
    }

    /**
     * Writes the searches and returns the files. A trace holds one search, so several are numbered in order.
     *
     * @param title the heading of a page
     */
    public List<Path> write(String title, List<Recording> recordings, Picture picture) {
        return write(title, "", recordings, picture);
    }

    /**
     * Writes the searches likewise, and names their setting on a page.
     *
     * @param setting such as {@code 8-connected, octile}
     */
    public List<Path> write(String title, String setting, List<Recording> recordings, Picture picture) {
        Matcher name = parse(file);
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            if (!showsSteps()) {
                picture.draw(recordings).write(file);
                return List.of(file);
            }
            if (name.group("page") != null) {
                ResultFiles.replace(file, Player.page(title, setting, recordings, picture, Player.MOST_CHARACTERS));
                return List.of(file);
            }
            var files = new ArrayList<Path>();
            for (Recording recording : recordings) {
                String number = recordings.size() == 1 ? "" : "-" + (files.size() + 1);
                Path trace = file.resolveSibling(name.group("stem") + number + name.group("end"));
                ResultFiles.replace(trace, Posthoc.trace(recording));
                files.add(trace);
            }
            return files;
        } catch (IOException e) {
            throw new InputException(file, "cannot be written: " + e);
        }
    }

    private static Matcher parse(Path file) {
        Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
        if (!name.matches()) {
            throw new InputException(file, "the name must end in .png, .pdf, .svg, .html, .trace.json or .trace.yaml");
        }
        return name;
    }
}
