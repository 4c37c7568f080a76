package org.fringelab.experiment.run.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.fringelab.experiment.catalog.Access;
import org.fringelab.search.Counters;
import org.fringelab.search.Incumbent;
import org.fringelab.search.Route;
import org.fringelab.search.Space;
import org.fringelab.search.Status;
import org.fringelab.search.WideSpace;
import org.jspecify.annotations.Nullable;

/**
 * What a worker did on one order. It is encoded by hand, since serialization would cost more than a short query. Each
 * side has its own copy of the space, so the states of a wide one travel as text.
 *
 * @param answers the queries that are now done
 * @param preprocessNanos the time that making the estimator and the solver took, with loading any tables from disk
 * @param preprocessBytes the size of the heuristic's tables
 * @param buildNanos the time that building the tables on disk took, which the parent fills in
 * @param heapBytes the heap that the worker now takes from the machine
 * @param spent whether the worker is gone or unfit for more, so that the remaining queries need a new one
 */
public record Reply(
        List<Answer> answers,
        OptionalLong preprocessNanos,
        OptionalLong preprocessBytes,
        OptionalLong buildNanos,
        long heapBytes,
        boolean spent) {

    /** Precedes each reply, so that whatever else reaches the worker's output can be skipped. It is not valid UTF-8. */
    static final long MARK = 0xF1A6_E1AB_FF00_C0DEL;

    /** Likewise precedes an {@link Access}. It is sent at once, so that it is known even if the worker is killed. */
    static final long ACCESS_MARK = MARK + 1;

    private static final int NONE = -1;
    private static final int LONGEST_MESSAGE = 500;
    private static final List<Status> STATUSES = List.of(Status.values());

    /** A reply that stands for a worker that has gone. */
    static Reply last(List<Answer> answers) {
        return new Reply(answers, OptionalLong.empty(), OptionalLong.empty(), OptionalLong.empty(), 0, true);
    }

    /** Adds the time that building the heuristic's tables on disk took. */
    public Reply built(OptionalLong nanos) {
        return new Reply(answers, preprocessNanos, preprocessBytes, nanos, heapBytes, spent);
    }

    /** Returns an answer on one copy of a space as an answer on another. */
    static Answer carry(Answer answer, Space from, Space to) {
        try {
            var bytes = new ByteArrayOutputStream();
            write(answer, new DataOutputStream(bytes), from);
            return readAnswer(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())), to);
        } catch (IOException e) {
            throw new AssertionError("memory does not fail", e);
        }
    }

    /** Takes the space that the answers' states belong to, or null if they hold none. */
    void write(DataOutputStream out, @Nullable Space space) throws IOException {
        out.writeLong(MARK);
        out.writeInt(answers.size());
        for (Answer answer : answers) {
            write(answer, out, space);
        }
        out.writeLong(preprocessNanos.orElse(NONE));
        out.writeLong(preprocessBytes.orElse(NONE));
        out.writeLong(heapBytes);
        out.writeBoolean(spent);
        out.flush();
    }

    /** Reads what follows the mark. */
    static Reply read(DataInputStream in, @Nullable Space space) throws IOException {
        var answers = new ArrayList<Answer>();
        for (int left = in.readInt(); left > 0; left--) {
            answers.add(readAnswer(in, space));
        }
        return new Reply(
                answers, readOptional(in), readOptional(in), OptionalLong.empty(), in.readLong(), in.readBoolean());
    }

    private static void write(Answer answer, DataOutputStream out, @Nullable Space space) throws IOException {
        out.writeInt(answer.position());
        out.writeByte(
                answer.status().isPresent() ? STATUSES.indexOf(answer.status().get()) : NONE);
        out.writeBoolean(answer.route().isPresent());
        if (answer.route().isPresent()) {
            write(answer.route().get(), out, space);
        }
        out.writeInt(answer.solutions().size());
        for (Incumbent solution : answer.solutions()) {
            write(solution.route(), out, space);
            out.writeLong(solution.nanos());
            out.writeLong(solution.expanded());
        }
        out.writeBoolean(answer.counters().isPresent());
        if (answer.counters().isPresent()) {
            write(answer.counters().get(), out);
        }
        out.writeLong(answer.nanos().orElse(NONE));
        out.writeUTF(answer.message().substring(0, Math.min(answer.message().length(), LONGEST_MESSAGE)));
    }

    private static Answer readAnswer(DataInputStream in, @Nullable Space space) throws IOException {
        int position = in.readInt();
        int status = in.readByte();
        Optional<Route> route = in.readBoolean() ? Optional.of(readRoute(in, space)) : Optional.empty();
        var solutions = new ArrayList<Incumbent>();
        for (int left = in.readInt(); left > 0; left--) {
            solutions.add(new Incumbent(readRoute(in, space), in.readLong(), in.readLong()));
        }
        return new Answer(
                position,
                status == NONE ? Optional.empty() : Optional.of(STATUSES.get(status)),
                route,
                solutions,
                in.readBoolean() ? Optional.of(readCounters(in)) : Optional.empty(),
                readOptional(in),
                in.readUTF());
    }

    private static void write(Route route, DataOutputStream out, @Nullable Space space) throws IOException {
        long[] states = route.states();
        out.writeLong(route.cost());
        out.writeInt(states.length);
        if (space instanceof WideSpace) {
            for (long state : states) {
                byte[] text = space.format(state).getBytes(UTF_8);
                out.writeInt(text.length);
                out.write(text);
            }
        } else {
            var bytes = ByteBuffer.allocate(states.length * Long.BYTES);
            bytes.asLongBuffer().put(states);
            out.write(bytes.array());
        }
    }

    private static Route readRoute(DataInputStream in, @Nullable Space space) throws IOException {
        long cost = in.readLong();
        long[] states = new long[in.readInt()];
        if (space instanceof WideSpace wide) {
            for (int i = 0; i < states.length; i++) {
                states[i] = wide.parse(new String(readBytes(in, in.readInt()), UTF_8));
            }
        } else {
            ByteBuffer.wrap(readBytes(in, states.length * Long.BYTES))
                    .asLongBuffer()
                    .get(states);
        }
        return new Route(cost, states);
    }

    private static void write(Counters counters, DataOutputStream out) throws IOException {
        out.writeInt(counters.own().size());
        for (Map.Entry<String, Long> counter : counters.own().entrySet()) {
            out.writeUTF(counter.getKey());
            out.writeLong(counter.getValue());
        }
        out.writeLong(counters.expanded());
        out.writeLong(counters.reexpanded().orElse(NONE));
        out.writeLong(counters.generated());
        out.writeLong(counters.visited());
        out.writeLong(counters.iterations());
        out.writeLong(counters.peakNodes());
        out.writeLong(counters.memoryBytes());
    }

    private static Counters readCounters(DataInputStream in) throws IOException {
        var own = new LinkedHashMap<String, Long>();
        for (int left = in.readInt(); left > 0; left--) {
            own.put(in.readUTF(), in.readLong());
        }
        return new Counters(
                in.readLong(),
                readOptional(in),
                in.readLong(),
                in.readLong(),
                in.readLong(),
                in.readLong(),
                in.readLong(),
                own);
    }

    private static byte[] readBytes(DataInputStream in, int length) throws IOException {
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        return bytes;
    }

    private static OptionalLong readOptional(DataInputStream in) throws IOException {
        long value = in.readLong();
        return value == NONE ? OptionalLong.empty() : OptionalLong.of(value);
    }
}
