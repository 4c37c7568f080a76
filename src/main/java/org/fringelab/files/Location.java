package org.fringelab.files;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.fringelab.io.InputException;
import org.fringelab.io.TextFile;

/**
 * Where a file lies, in a form that another JVM can use.
 *
 * @param file the absolute path of the file, or of the zip file that holds it
 * @param entry its path inside the zip file, starting with a slash; or else empty
 */
public record Location(String file, String entry) implements Serializable {
    /** The most that a zip file may hold, unpacked. */
    private static final long MAX_UNPACKED = 16L << 30;

    // Archives stay open, since a plan reads from them again and again.
    private static final Map<String, FileSystem> ARCHIVES = new ConcurrentHashMap<>();

    /** Returns the location of a file that {@link FileFinder} found. */
    public static Location of(Path path) {
        String absolute = path.toAbsolutePath().toString();
        return isPlain(path)
                ? new Location(absolute, "")
                : new Location(path.getFileSystem().toString(), absolute);
    }

    /** Returns one spelling of a file's absolute path, whether or not it lies in a zip file. */
    public static String absolute(Path path) {
        return Path.of(of(path).toString()).normalize().toString();
    }

    /** Returns the name of the folder or archive that holds a file. */
    public static String folderName(Path file) {
        Path folder = Path.of(absolute(file)).resolveSibling("").getFileName();
        return folder == null ? "/" : folder.toString().replaceFirst("(?i)(-map|-scen)?\\.zip$", "");
    }

    /** Returns a path that can be read. */
    public Path path() {
        return entry.isEmpty() ? Path.of(file) : inside(Path.of(file)).resolve(entry);
    }

    /** For a scenario in {@code SET-scen.zip}, returns the folders of the {@code SET-map.zip} beside it. */
    public List<Path> mapFoldersBeside() {
        Path maps = Path.of(file.replaceFirst("(?i)scen(\\.zip)$", "map$1"));
        if (entry.isEmpty() || maps.toString().equals(file) || !Files.isRegularFile(maps)) {
            return List.of();
        }
        try (Stream<Path> inside = Files.walk(inside(maps))) {
            return inside.filter(Files::isDirectory).sorted().toList();
        } catch (IOException e) {
            throw TextFile.unreadable(maps, e);
        }
    }

    /** Returns the root of a zip file, and any other path as it is. */
    static Path inside(Path path) {
        if (!isPlain(path)
                || !path.toString().toLowerCase(Locale.ROOT).endsWith(".zip")
                || !Files.isRegularFile(path)) {
            return path;
        }
        try {
            Path zip = path.toRealPath();
            String version = zip + " " + Files.size(zip) + " " + Files.getLastModifiedTime(zip);
            return ARCHIVES.computeIfAbsent(version, unused -> open(zip)).getPath("/");
        } catch (IOException e) {
            throw TextFile.unreadable(path, e);
        }
    }

    private static FileSystem open(Path zip) {
        try (var index = new ZipFile(zip.toFile())) {
            if (index.stream().mapToDouble(ZipEntry::getSize).sum() > MAX_UNPACKED) {
                throw new InputException(zip, "unpacks to more than " + (MAX_UNPACKED >> 30) + " GB");
            }
            return FileSystems.newFileSystem(zip);
        } catch (ZipException | ProviderNotFoundException e) {
            throw new InputException(
                    zip,
                    "is not a complete zip file, or names a file with './' or not in UTF-8, as Windows may; download it again, or unpack it");
        } catch (IOException e) {
            throw TextFile.unreadable(zip, e);
        }
    }

    private static boolean isPlain(Path path) {
        return path.getFileSystem().equals(FileSystems.getDefault());
    }

    /** Returns the path as a config may spell it. */
    @Override
    public String toString() {
        return file + entry;
    }
}
