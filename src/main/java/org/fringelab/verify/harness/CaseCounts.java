package org.fringelab.verify.harness;

import java.util.Map;
import java.util.Set;
import org.fringelab.verify.laws.Law;

/**
 * What came of the cases of one kind.
 *
 * @param kind the kind of input
 * @param passed the cases on which every property held
 * @param undecided the cases that ended as those of a correct subject may, but with no answer; none counts as passed
 * @param refused the inputs that the subject objected to
 * @param outOfTime whether the subject was too slow for all its cases
 * @param checked the laws that some case put to the test
 * @param remarks the number of cases of which each remark was made
 */
public record CaseCounts(
        String kind,
        int passed,
        int undecided,
        int refused,
        boolean outOfTime,
        Set<Law> checked,
        Map<String, Integer> remarks) {}
