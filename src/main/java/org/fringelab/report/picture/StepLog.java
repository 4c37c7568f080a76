package org.fringelab.report.picture;

import it.unimi.dsi.fastutil.bytes.ByteArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.AbstractList;
import java.util.RandomAccess;
import org.fringelab.report.picture.TraceStep.StepKind;

/** A list of steps held in columns, since a search of a large map takes millions. */
final class StepLog extends AbstractList<TraceStep> implements RandomAccess {
    private static final StepKind[] KINDS = StepKind.values();

    private final ByteArrayList kinds = new ByteArrayList();
    private final IntArrayList states = new IntArrayList();
    private final IntArrayList parents = new IntArrayList();
    private final LongArrayList gs = new LongArrayList();
    private final LongArrayList fs = new LongArrayList();

    @Override
    public boolean add(TraceStep step) {
        kinds.add((byte) step.code());
        states.add(step.state());
        parents.add(step.parent());
        gs.add(step.g());
        return fs.add(step.f());
    }

    @Override
    public TraceStep get(int at) {
        int kind = kinds.getByte(at);
        return new TraceStep(
                KINDS[kind / 2], kind % 2 == 1, states.getInt(at), parents.getInt(at), gs.getLong(at), fs.getLong(at));
    }

    @Override
    public int size() {
        return kinds.size();
    }
}
