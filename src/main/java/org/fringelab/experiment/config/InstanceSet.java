package org.fringelab.experiment.config;

import java.util.List;
import java.util.Optional;
import org.fringelab.family.Item;
import org.fringelab.family.Subject;
import org.fringelab.io.YamlNode;

/**
 * An item of {@code instances}. Its files exist.
 *
 * @param name the name of its set
 * @param pairs how many random queries each subject gets, where the item tells
 */
public record InstanceSet(Item item, Optional<String> name, List<Subject> subjects, Optional<Integer> pairs) {
    /** Returns where it is written. */
    public YamlNode node() {
        return item.values().whole();
    }
}
