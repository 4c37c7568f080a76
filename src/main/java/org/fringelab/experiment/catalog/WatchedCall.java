package org.fringelab.experiment.catalog;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.fringelab.experiment.catalog.Access.AccessKind;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A call in a plug-in's bytecode, and what it accesses. It is watched if that is anything. */
record WatchedCall(int opcode, String owner, String name, String descriptor) {
    /** Methods that take a name as a string, or are called on their file or URL. */
    private static final Map<Pattern, AccessKind> OF_FIRST_OPERAND = Map.of(
            methods(
                    "java/(io/File(Reader|InputStream)|util/(zip/Zip|jar/Jar)File).<init>",
                    "java/net/URL.(openStream|openConnection|getContent)"),
            AccessKind.FILE,
            methods("java/io/File.(exists|isFile|isDirectory|canRead|length|lastModified)"),
            AccessKind.PRESENCE,
            methods("java/io/File.list(Files)?"),
            AccessKind.FOLDER,
            methods(
                    "java/(io/(File|Print)Writer|io/FileOutputStream|io/PrintStream|util/Formatter).<init>",
                    "java/io/File.(createNewFile|mkdirs?|delete|renameTo)"),
            AccessKind.OUTPUT,
            methods("java/lang/System.getenv"),
            AccessKind.VARIABLE,
            methods("java/lang/(System.getProperty|Integer.getInteger|Long.getLong|Boolean.getBoolean)"),
            AccessKind.PROPERTY);

    /** Methods beyond which nothing can be followed. */
    private static final Map<Pattern, String> UNSEEN = Map.of(
            methods("java/lang/(ProcessBuilder.start.*|Runtime.exec)"),
            "another program",
            methods("java/lang/((System|Runtime).load(Library)?|foreign/Linker.nativeLinker)"),
            "native code",
            methods(
                    "java/net/(Datagram|Server)?Socket.<init>",
                    "java/net/http/HttpClient.send.*",
                    "(java/nio/channels/.*SocketChannel.open|javax/net/.*.createSocket)"),
            "the network",
            methods("java/sql/DriverManager.getConnection", "java/util/prefs/Preferences.(user|system).*"),
            "a database");

    private static final Pattern MODAL = methods(
            "java/io/RandomAccessFile.<init>", "java/nio/(channels/\\w*FileChannel.open|file/Files.newByteChannel)");

    /** Methods that take a file and only work on its name. */
    private static final Pattern NAMING =
            methods("java/(io/File|nio/file/Path|net/\\w+|lang/ProcessBuilder[\\w$]*)\\..*", ".*Exception.<init>");

    /** Methods of the libraries on our class path that take a file's name as their first argument. */
    private static final Pattern PARSING =
            methods("tech/tablesaw/io/.*\\.(csv|file|builder|builderFromFile)", "javax/xml/parsers/.*\\.parse");

    /** What any other method does with a file, as its name tells. It reads the file unless one of these matches. */
    private static final Map<Pattern, AccessKind> BY_NAME = Map.of(
            methods(".*\\.(exists|notExists|is[A-Z]\\w*|size|getLastModifiedTime|readAttributes)"),
            AccessKind.PRESENCE,
            methods(".*\\.(list|newDirectoryStream)"),
            AccessKind.FOLDER,
            methods(".*\\.(walk|walkFileTree|find)"),
            AccessKind.TREE,
            methods(".*\\.(write|save|set|delete|move|create(File|Dir|Temp)|\\w*(Writer|OutputStream|Sink))\\w*"),
            AccessKind.OUTPUT);

    private static final List<String> FILES = List.of("java/nio/file/Path", "java/io/File", "java/net/URL");

    /** A class that makes any of these calls has such a name among its constants. */
    private static final Pattern SIGNS = Pattern.compile("java/(io|nio|net|sql|util/(zip|jar|prefs|Formatter))|javax/"
            + "|tablesaw|ProcessBuilder|exec|load|nativeLinker|get(env|Propert|Integer|Long|Boolean)");

    /** Rules out most classes without parsing them. */
    static boolean mayOccurIn(byte[] type) {
        return SIGNS.matcher(new String(type, ISO_8859_1)).find();
    }

    private static Pattern methods(String... patterns) {
        return Pattern.compile(String.join("|", patterns));
    }

    private boolean is(Pattern methods) {
        return methods.matcher(owner + "." + name).matches();
    }

    /** Returns what the call takes from the stack, but for an object that it constructs. */
    List<Type> operands() {
        var operands = new ArrayList<>(List.of(Type.getArgumentTypes(descriptor)));
        if (opcode != Opcodes.INVOKESTATIC && !name.equals("<init>")) {
            operands.add(0, Type.getObjectType(owner));
        }
        return operands;
    }

    boolean isWatched() {
        return isWholeEnvironment() || opensInMode() || !subjects().isEmpty();
    }

    boolean isWholeEnvironment() {
        return owner.equals("java/lang/System") && name.equals("getenv") && descriptor.startsWith("()");
    }

    /** Tells whether it opens its first operand, and the second says how. */
    boolean opensInMode() {
        return is(MODAL);
    }

    /** Returns what else it accesses: an operand by its position, or a constant name. */
    Map<Object, AccessKind> subjects() {
        var subjects = new LinkedHashMap<Object, AccessKind>();
        List<String> types = operands().stream().map(Type::getInternalName).toList();
        findIn(UNSEEN).ifPresent(what -> subjects.put(what, AccessKind.UNSEEN));
        if (owner.equals("java/lang/System") && name.equals("getProperties")) {
            subjects.put("", AccessKind.PROPERTY);
        }
        if (is(PARSING) && descriptor.startsWith("(Ljava/lang/String;")) {
            subjects.put(opcode == Opcodes.INVOKESTATIC ? 0 : 1, AccessKind.FILE);
        }
        // The plug-in's own methods are watched from within.
        if (types.stream().anyMatch(FILES::contains)
                && !is(NAMING)
                && !opensInMode()
                && Plugin.class.getResource("/" + owner + ".class") != null) {
            for (int at = 0; at < types.size(); at++) {
                if (FILES.contains(types.get(at))) {
                    subjects.put(
                            at,
                            name.equals("copy") && at > 0
                                    ? AccessKind.OUTPUT
                                    : findIn(BY_NAME).orElse(AccessKind.FILE));
                }
            }
        }
        if (!types.isEmpty() && (FILES.contains(types.get(0)) || types.get(0).equals("java/lang/String"))) {
            findIn(OF_FIRST_OPERAND).ifPresent(kind -> subjects.put(0, kind));
        }
        return subjects;
    }

    private <T> Optional<T> findIn(Map<Pattern, T> table) {
        return table.entrySet().stream()
                .filter(line -> is(line.getKey()))
                .map(Map.Entry::getValue)
                .findAny();
    }
}
