package org.fringelab.domain.graph;

import java.io.Serializable;
import java.text.Normalizer;
import java.util.List;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;

/** How a file spells its nodes: as 1 to {@code numbered}, which takes no memory, or else by these names. */
record NodeIds(int numbered, List<String> names) implements Serializable {
    /** An accent may be saved as part of its letter or after it. Both look the same, and name the same node. */
    static String canonical(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    String format(int node) {
        return numbered > 0 ? Integer.toString(node + 1) : names.get(node);
    }

    int parse(String id) {
        int node = numbered > 0 && id.matches("\\d{1,9}") ? Integer.parseInt(id) - 1 : names.indexOf(canonical(id));
        if (node < 0 || node >= numbered + names.size()) {
            String known = numbered > 0 ? "; the graph has 1 to " + numbered : "";
            throw new InputException("unknown node " + Fields.quote(id) + known);
        }
        return node;
    }
}
