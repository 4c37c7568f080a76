package org.fringelab.search.collect;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.fringelab.search.Frontier;

/** Makes a {@link Frontier} from a list's entries, in any order. It keeps only the first few, so it sorts little. */
final class Listing {
    private record ListedNode(int node, long f, long key, long rank, long turn) {
        boolean follows(long otherKey, long otherRank, long otherTurn) {
            return key != otherKey ? key > otherKey : rank != otherRank ? rank > otherRank : turn > otherTurn;
        }
    }

    private final NodeTable table;
    private final int most;
    private final BitSet nodes = new BitSet();
    private final List<ListedNode> first = new ArrayList<>();

    Listing(NodeTable table, int most) {
        this.table = table;
        this.most = most;
    }

    /** Takes an entry that comes after all those taken so far. */
    void append(int node, long f) {
        add(node, f, 0, 0, 0);
    }

    /** Takes an entry of an open list, which orders by f, then rank, then turn. Those of closed nodes do not count. */
    void offer(int node, long f, long rank, long turn) {
        if (table.isOpen(node)) {
            add(node, f, f, rank, turn);
        }
    }

    private void add(int node, long f, long key, long rank, long turn) {
        nodes.set(node);
        int at = first.size();
        while (at > 0 && first.get(at - 1).follows(key, rank, turn)) {
            at--;
        }
        if (at < most && first.subList(0, at).stream().noneMatch(entry -> entry.node == node)) {
            first.removeIf(entry -> entry.node == node);
            first.add(at, new ListedNode(node, f, key, rank, turn));
            first.subList(Math.min(most, first.size()), first.size()).clear();
        }
    }

    Frontier named(String name) {
        return new Frontier(
                name,
                nodes.cardinality(),
                first.stream()
                        .map(entry -> new Frontier.Entry(table.state(entry.node), entry.f))
                        .toList());
    }
}
