package org.fringelab.family.pancake;

import java.util.List;
import org.fringelab.domain.pancake.Gap;
import org.fringelab.domain.pancake.PancakeSpace;
import org.fringelab.experiment.catalog.BuiltIn;
import org.fringelab.family.Family;
import org.fringelab.family.FileKind;
import org.fringelab.family.GeneratorType;
import org.fringelab.search.Space;
import org.fringelab.verify.samples.InputKind;

/** Stacks of pancakes, to be sorted by flips. */
public final class PancakeFamily implements Family {
    @Override
    public String name() {
        return PancakeSubjects.DOMAIN;
    }

    @Override
    public boolean owns(Space space) {
        return space instanceof PancakeSpace;
    }

    @Override
    public List<FileKind> files() {
        return List.of(PancakeSubjects.kind());
    }

    @Override
    public List<GeneratorType> generators() {
        return List.of(PancakeSubjects.generator());
    }

    @Override
    public List<BuiltIn> builtIns() {
        return List.of(new BuiltIn("gap", new Gap(), "Pancakes: neighbours whose sizes are not adjacent"));
    }

    /** Beyond nine pancakes the oracle reaches only the easiest queries, so it gets a few milliseconds. */
    @Override
    public int oracleBudget(Space space) {
        return ((PancakeSpace) space).pancakes() <= 9 ? Family.super.oracleBudget(space) : 10_000;
    }

    @Override
    public List<InputKind> samples() {
        return PancakeSample.kinds();
    }
}
