package org.fringelab.experiment.run.worker;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import org.fringelab.option.Records;

/**
 * Writes orders to a worker, with each record as its parts. To read a record itself, the JDK generates dozens of classes,
 * which takes a new JVM as long as starting did.
 */
final class OrderStream extends ObjectOutputStream {
    OrderStream(OutputStream pipe) throws IOException {
        super(pipe);
        enableReplaceObject(true);
    }

    @Override
    protected Object replaceObject(Object object) {
        return object instanceof Record ? new RecordParts(object) : object;
    }

    private static final class RecordParts implements Serializable {
        private static final long serialVersionUID = 1;

        private final String type;
        private final Object[] values;

        RecordParts(Object record) {
            type = record.getClass().getName();
            values = Records.values(record);
        }

        private Object readResolve() throws ClassNotFoundException {
            return Records.of(Class.forName(type), values);
        }
    }
}
