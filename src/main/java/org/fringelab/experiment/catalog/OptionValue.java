package org.fringelab.experiment.catalog;

import org.fringelab.option.Records;

/** What {@code Plugin} still calls. */
final class OptionValue {
    private OptionValue() {}

    static Object construct(Class<?> type, Class<?>[] parameters, Object[] values) {
        return Records.construct(type, parameters, values);
    }
}
