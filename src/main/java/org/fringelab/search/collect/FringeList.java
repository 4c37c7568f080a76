package org.fringelab.search.collect;

import java.util.List;
import org.fringelab.search.Frontier;
import org.fringelab.search.Search;
import org.fringelab.search.Space;

/**
 * The list of Fringe Search, scanned from left to right in passes. Its order, the visits that it counts and the next
 * limit are exactly those of a doubly linked list.
 *
 * <p>A query begins with a plain array, the fastest layout while a pass takes up a good share of the list. Once the
 * passes skip nearly everything, it moves to blocks that know their least f and can be stepped over whole.
 *
 * <p>The array tells a node's old place by what the table held for it. So, while a node is in the list, do not close it,
 * and insert it again exactly when it has been improved.
 */
public final class FringeList {
    /** Blocks pay once the passes have skipped this many nodes for each one reached. */
    private static final int SKIPS_WORTH_BLOCKS = 6;

    /** What the move to blocks costs, in skips. */
    private static final int SKIPS_WORTH_MOVING = 500;

    private final PlainFringe plain;
    private final BlockFringe blocks;
    private final NodeTable table;
    private boolean inBlocks;
    private long skips;

    /** Makes a list for the table's nodes. */
    public FringeList(NodeTable table) {
        this.table = table;
        plain = new PlainFringe(table);
        blocks = new BlockFringe(table);
        table.follow(new Prefetcher.Source() {
            @Override
            int upcoming(int[] nodes) {
                return inBlocks ? 0 : plain.upcoming(nodes);
            }
        });
    }

    /** Leaves only this node in the list. Call it after {@link NodeTable#start}. */
    public void start(int node, long f) {
        inBlocks = false;
        skips = 0;
        plain.clear();
        plain.insert(node, f);
    }

    /**
     * Skips nodes with f above the limit, then removes and returns the next node, or {@link NodeTable#NONE} at the end
     * of the pass. It reports a visit for each node skipped or returned.
     */
    public int next(long limit, Search search) {
        return inBlocks ? blocks.next(limit, search) : plain.next(limit, search);
    }

    /** Returns the f of the node last returned. */
    public long f() {
        return inBlocks ? blocks.f() : plain.f();
    }

    /**
     * Puts a node where the pass has got to, after any others put there since, and takes it from its old place if it had
     * one. That is where the last node returned was; or, after {@link #rewind}, the left end. Call it once after each
     * {@link NodeTable#improve} that succeeds, or to put back a node that has left the list. It takes constant time.
     */
    public void insert(int node, long f) {
        if (inBlocks) {
            blocks.unlink(node);
            blocks.insert(node, f);
        } else {
            plain.insert(node, f);
        }
    }

    /**
     * After a whole pass, returns to the left end.
     *
     * @return the least f that the pass skipped, or {@link Space#INFINITY} if the list is empty
     * @throws IllegalStateException if the pass has nodes left to read
     */
    public long rewind() {
        if (!(inBlocks ? blocks.isPassOver() : plain.isPassOver())) {
            throw new IllegalStateException("the pass is not over: call next() until it gives NONE, then rewind()");
        }
        if (inBlocks) {
            return blocks.rewind();
        }
        skips += plain.skipped();
        long least = plain.rewind();
        if (skips > SKIPS_WORTH_MOVING + SKIPS_WORTH_BLOCKS * table.size()) {
            plain.copyTo(blocks);
            inBlocks = true;
        }
        return least;
    }

    /** Returns the most memory that the list has needed since it was started. */
    public long bytes() {
        return plain.bytes() + (inBlocks ? blocks.bytes() : 0);
    }

    /** Lists the first nodes of <em>now</em> and <em>later</em>, for {@link org.fringelab.search.Solver#frontier}. */
    public List<Frontier> frontier(int most) {
        var now = new Listing(table, most);
        var later = new Listing(table, most);
        if (inBlocks) {
            blocks.list(now, later);
        } else {
            plain.list(now, later);
        }
        return List.of(now.named("now"), later.named("later"));
    }
}
