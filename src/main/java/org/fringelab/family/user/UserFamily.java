package org.fringelab.family.user;

import org.fringelab.family.Family;
import org.fringelab.search.Space;

/** Users' own domains. Each goes by its class's name in results. */
public final class UserFamily implements Family {
    @Override
    public String name() {
        return "user";
    }

    @Override
    public boolean owns(Space space) {
        return false;
    }
}
