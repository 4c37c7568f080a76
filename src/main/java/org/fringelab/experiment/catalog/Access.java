package org.fringelab.experiment.catalog;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;

/**
 * A use that a plug-in's code makes of something outside it.
 *
 * @param type the binary name of the class that makes it, or the path of the jar that loads a resource
 * @param name a path as the code spells it, or the name of a variable or property
 * @param stamp how a file looked just before
 * @param job the fingerprint of the job whose worker made it; empty if this JVM did
 */
public record Access(String type, AccessKind kind, String name, String stamp, String job) {
    /** What the code learns or does. */
    public enum AccessKind {
        /** It reads a file. */
        FILE,
        /** It asks whether a file exists. */
        PRESENCE,
        /** It lists a folder. */
        FOLDER,
        /** It lists a folder and all below it. */
        TREE,
        /** It writes or deletes a file. */
        OUTPUT,
        /** It reads an environment variable. */
        VARIABLE,
        /** It reads a system property, or all of them if the name is empty. */
        PROPERTY,
        /** It uses something whose input cannot be followed, which the name tells in words. */
        UNSEEN
    }

    /** Stamps the file as it is now. */
    public Access(String type, AccessKind kind, String name) {
        this(type, kind, name, stampOf(kind, name), "");
    }

    /** Returns text that changes when the answer to such an access may have. It is empty for a missing file. */
    public static String stampOf(AccessKind kind, String name) {
        var file = new File(name);
        if ((kind != AccessKind.FILE && kind != AccessKind.PRESENCE) || !file.exists()) {
            return "";
        }
        return kind == AccessKind.FILE && file.isFile() ? file.lastModified() + " " + file.length() : "present";
    }

    /** Writes it for the parent of a worker. */
    public void write(DataOutputStream out) throws IOException {
        for (String text : new String[] {type, kind.name(), name, stamp}) {
            out.writeUTF(text);
        }
    }

    /** Reads what a job's worker wrote. */
    public static Access read(DataInputStream in, String job) throws IOException {
        return new Access(in.readUTF(), AccessKind.valueOf(in.readUTF()), in.readUTF(), in.readUTF(), job);
    }
}
