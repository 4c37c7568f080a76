package org.fringelab.family.grid;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.family.Family;
import org.fringelab.report.picture.Scene;
import org.fringelab.search.Space;
import org.fringelab.verify.samples.InputKind;

/** Grid maps. */
public final class GridFamily implements Family {
    @Override
    public String name() {
        return "grid";
    }

    @Override
    public boolean owns(Space space) {
        return space instanceof GridSpace;
    }

    @Override
    public Optional<BufferedImage> thumbnail(Space space) {
        return Optional.of(MapThumbnail.draw(((GridSpace) space).map()));
    }

    @Override
    public Optional<Scene> scene(Space space) {
        return space instanceof GridSpace grid ? Optional.of(new GridScene(grid)) : Optional.empty();
    }

    @Override
    public List<InputKind> samples() {
        return GridSamples.kinds();
    }
}
