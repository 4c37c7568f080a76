package org.fringelab.report.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.fringelab.report.picture.TraceStep.NONE;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fringelab.report.picture.TraceStep.StepKind;
import org.fringelab.search.Status;

/** One search as the player's data. {@code unpack.js} reads each part in the order in which it is written here. */
final class PackedSearch {
    // JavaScript counts exactly only to 2^53, so costs above 2^50 lose their last 12 binary digits.
    private static final long EXACT = 1L << 50;
    private static final int DROPPED_BITS = 12;

    private static final TraceStep NO_STEP = new TraceStep(StepKind.ITERATE, false, 0, 0, 0, 0);

    private final Recording recording;
    private final PanelView view;
    private final List<String> listNames = new ArrayList<>();
    private int states;

    private PackedSearch(Recording recording, PanelView view) {
        this.recording = recording;
        this.view = view;
    }

    static Map<String, Object> of(Recording recording, PanelView view) {
        var packed = new PackedSearch(recording, view);
        StateNumbers numbers = recording.tracer.numbers;
        Status status = recording.result().status();
        var search = new HashMap<String, Object>(Map.of(
                "label", recording.label,
                "outcome", recording.outcome(),
                "expanded", recording.result().counters().expanded(),
                "bidirectional", recording.tracer.bidirectional,
                "distinct", recording.tracer.distinct,
                "path", view.path(recording).stream().map(Shapes::xy).toList(),
                "length", recording.steps.size(),
                "steps", packed.steps(),
                "lists", packed.lists(),
                "listNames", packed.listNames));
        List<String> names =
                IntStream.range(0, packed.states).mapToObj(numbers::name).toList();
        search.put("names", Packer.pack(Json.of(names).getBytes(UTF_8)));
        search.put("answered", status == Status.SOLVED || status == Status.UNREACHABLE);
        view.meeting(recording)
                .ifPresent(at ->
                        search.put("meeting", Map.of("at", Shapes.xy(at), "name", numbers.name(recording.meeting()))));
        if (recording.isCut()) {
            search.put("whole", packed.whole());
        }
        return search;
    }

    /**
     * Writes each step as its difference from an earlier one, which leaves few values to compress. An expansion follows
     * the last step about its state, and any other step follows the last expansion.
     */
    private String steps() {
        var out = new Packer();
        var lastStep = new Int2IntOpenHashMap();
        lastStep.defaultReturnValue(NONE);
        int lastExpansion = NONE;
        int[] places = new int[recording.steps.size()];
        for (int at = 0; at < places.length; at++) {
            TraceStep step = recording.steps.get(at);
            boolean expands = step.kind() == StepKind.EXPAND;
            int earlier = expands ? lastStep.get(step.state()) : lastExpansion;
            TraceStep base = earlier == NONE ? NO_STEP : recording.steps.get(earlier);
            boolean placed = step.state() != NONE;
            places[at] = placed ? view.place(recording, step.state(), step.backward(), step.g(), step.f()) : NONE;
            out.add(step.code())
                    .add(placed ? states - step.state() : 0)
                    .add(step.parent() - (long) (expands ? base.parent() : base.state()))
                    .add(places[at] - (long) (earlier == NONE ? 0 : places[earlier]))
                    .add(cost(step.g()) - cost(base.g()))
                    .add(cost(step.f()) - cost(base.f()));
            if (expands || step.kind() == StepKind.REACH) {
                lastStep.put(step.state(), at);
            }
            lastExpansion = expands ? at : lastExpansion;
            states = Math.max(states, Math.max(step.state(), step.parent()) + 1);
        }
        return out.pack();
    }

    private String lists() {
        var out = new Packer();
        int step = 0;
        for (Tracer.Queue list : recording.tracer.queues) {
            if (list.step() >= recording.steps.size()) {
                break;
            }
            if (!listNames.contains(list.name())) {
                listNames.add(list.name());
            }
            out.add(list.step() - step)
                    .add(listNames.indexOf(list.name()))
                    .add(list.size())
                    .add(list.states().length);
            for (int at = 0; at < list.states().length; at++) {
                out.add(list.states()[at]).add(cost(list.fs()[at]));
                states = Math.max(states, list.states()[at] + 1);
            }
            step = list.step();
        }
        return out.pack();
    }

    /** Writes how the search left each place, for a search whose last steps were not kept. */
    private String whole() {
        var out = new Packer();
        var before = new NodeTally(NONE);
        int placeBefore = 0;
        for (var entry : view.tallies(recording).entrySet()) {
            NodeTally tally = entry.getValue();
            out.add(entry.getKey() - placeBefore)
                    .add(tally.backward ? 1 : 0)
                    .add(tally.expansions)
                    .add(tally.order - before.order)
                    .add(cost(tally.g) - cost(before.g))
                    .add(cost(tally.lastF) - cost(before.lastF))
                    .add(cost(tally.firstF) - cost(tally.lastF));
            before = tally;
            placeBefore = entry.getKey();
        }
        return out.pack();
    }

    private static long cost(long units) {
        return units < EXACT ? units : EXACT + ((units - EXACT) >> DROPPED_BITS);
    }
}
