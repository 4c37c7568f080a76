import java.util.random.RandomGenerator;
import org.fringelab.search.Domain;
import org.fringelab.search.Option;
import org.fringelab.search.Query;
import org.fringelab.search.Space;

/** Places on a ring. A move goes one place on, or jumps seven for the price of three. */
public record Ring(@Option("the places on the ring") int size) implements Domain {
    public Ring() {
        this(50);
    }

    @Override
    public Space space() {
        return new Places(size);
    }

    @Override
    public Query query(RandomGenerator random) {
        return new Query(1 + random.nextInt(size - 1), 0);
    }

    private record Places(int count) implements Space {
        @Override
        public long firstArc(long place) {
            return 1;
        }

        @Override
        public long nextArc(long steps) {
            return steps == 1 ? 7 : NO_ARC;
        }

        @Override
        public long target(long place, long steps) {
            return (place + steps) % count;
        }

        @Override
        public long cost(long place, long steps) {
            return steps == 1 ? 1 : 3;
        }

        @Override
        public long maxArcCost() {
            return 3;
        }
    }
}
