package org.fringelab.experiment.run.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fringelab.experiment.config.ConfigFile;
import org.fringelab.experiment.plan.Job;
import org.fringelab.experiment.plan.PlannedQuery;
import org.fringelab.experiment.plan.Planner;
import org.fringelab.search.Limits;
import org.fringelab.search.Space;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssignmentTest {
    @Test
    void eachQueryOfAWideSpaceKeepsItsOwnGoal(@TempDir Path dir) throws IOException {
        Files.writeString(dir.resolve("Line.java"), """
                import java.util.random.RandomGenerator;
                import org.fringelab.domain.records.*;
                import org.fringelab.search.*;

                public record Line() implements RecordDomain<Integer> {
                    public Integer start(RandomGenerator random) { return random.nextInt(1000); }
                    public Integer goal() { return 0; }
                    public void successors(Integer x, Successors<Integer> next) { next.add((x + 1) % 1000, 1); }

                    public Query query(Space space, RandomGenerator random) {
                        var line = (WideSpace) space;
                        return new Query(line.parse("" + start(random)), line.parse("" + start(random)));
                    }
                }
                """);
        Path config = Files.writeString(
                dir.resolve("c.yaml"), "instances: [{domain: Line.java, pairs: 3}]\nalgorithms: [astar]");
        Job job = Planner.plan(ConfigFile.read(config)).jobs().get(0);
        assertThat(job.queries()).extracting(PlannedQuery::goalText).hasSize(3).doesNotHaveDuplicates();

        Space copy = job.workload().space().create();
        var assignment = new Assignment(job, copy, job.queries(), Limits.DEFAULT, Assignment.Mode.COUNT, true);
        assertThat(assignment.queriesIn(copy))
                .containsExactlyElementsOf(
                        job.queries().stream().map(query -> query.in(copy)).toList());
    }
}
