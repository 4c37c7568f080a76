import java.util.*;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.fringelab.domain.records.*;
import org.fringelab.search.Option;

/** The Towers of Hanoi with four pegs. Check it with: fringelab verify Hanoi.java */
public record Hanoi(@Option("The number of discs.") int discs) implements RecordDomain<Hanoi.Towers> {
    /** The peg of each disc, the smallest disc first. A state never changes, and holds no array. */
    public record Towers(List<Integer> pegs) {}

    public Hanoi() { this(6); }

    @Override public Towers start(RandomGenerator random) { return new Towers(random.ints(discs, 0, 4).boxed().toList()); }

    /** Where there are many goals, override isGoal(state) and estimate(state) instead. */
    @Override public Towers goal() { return new Towers(Collections.nCopies(discs, 3)); }

    /** Every move can be undone at the same cost, so a search may run backward too. */
    @Override public boolean isSymmetric() { return true; }

    /** The top disc of a peg moves to an empty peg, or onto a larger disc. */
    @Override public void successors(Towers state, Successors<Towers> successors) {
        for (int from = 0; from < 4; from++) {
            for (int to = 0; to < 4; to++) {
                int disc = state.pegs().indexOf(from);
                int below = state.pegs().indexOf(to);
                if (disc >= 0 && (below < 0 || below > disc)) {
                    var pegs = new ArrayList<>(state.pegs());
                    pegs.set(disc, to);
                    successors.add(new Towers(pegs), 1);
                }
            }
        }
    }

    /** Each disc that is on the wrong peg must move. */
    @Override public long estimate(Towers from, Towers to) {
        return IntStream.range(0, discs).filter(disc -> !from.pegs().get(disc).equals(to.pegs().get(disc))).count();
    }
}
