package org.fringelab.experiment.plan;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import org.fringelab.experiment.catalog.Plugin;
import org.fringelab.family.Families;
import org.fringelab.family.SpaceRecipe;
import org.fringelab.family.user.UserSubjects;
import org.fringelab.results.Column;
import org.fringelab.search.Space;
import org.jspecify.annotations.Nullable;

/**
 * One space with its queries. The jobs of all heuristics and algorithms share it, so one oracle serves them all.
 *
 * @param columns the cells that describe it, by column: set, map, map_id, domain, states, and its axes
 * @param setting the cells of its axes alone
 * @param queries in the order of their file; never empty
 * @param publishedApplies whether the published costs assume the moves of this space
 * @param files the absolute paths of all that it is read from
 * @param oracleBudget the most states that the oracle may reach for a query
 * @param features what it holds that other programs may treat differently
 * @param fingerprint a hash of all that affects its rows; unique in a plan. It does not depend on where a file lies, on
 *     a domain's label, or on which queries are kept.
 */
public record Workload(
        SpaceRecipe space,
        Map<String, String> columns,
        Map<String, String> setting,
        List<PlannedQuery> queries,
        boolean publishedApplies,
        List<String> files,
        int oracleBudget,
        boolean hasThumbnail,
        List<String> features,
        String fingerprint) {
    /** Returns a cell, empty if it does not apply. */
    public String cell(Column column) {
        return columns.getOrDefault(column.header(), "");
    }

    /** Returns the cost that a query's file gives, or null if it gives none that holds for this space. */
    public @Nullable Double published(int place) {
        return publishedApplies ? queries.get(place).published() : null;
    }

    /** Returns the users' code that makes its space. */
    public List<Plugin> plugins() {
        return UserSubjects.plugins(space);
    }

    /** Reads the space, and draws it small. */
    public BufferedImage thumbnail() {
        Space made = space.create();
        return Families.of(made).thumbnail(made).orElseThrow().get();
    }
}
