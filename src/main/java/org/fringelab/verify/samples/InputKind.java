package org.fringelab.verify.samples;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.function.Function;

/**
 * A kind of generated input.
 *
 * @param cases how many to try at full effort
 */
public record InputKind(String name, int cases, Function<Random, Sample> draw) {
    /** Kinds of this many cases have inputs so small that other views of them are tried too. */
    private static final int MANY_CASES = 1000;

    /** Returns every family's kinds. Those of many small cases come first, to meet a fault on a small input. */
    public static List<InputKind> offered() {
        var kinds = new ArrayList<InputKind>();
        ServiceLoader.load(SampleSource.class, SampleSource.class.getClassLoader())
                .forEach(each -> kinds.addAll(each.kinds()));
        List<InputKind> small =
                kinds.stream().filter(kind -> kind.cases >= MANY_CASES).toList();
        Function<Random, Sample> any =
                random -> small.get(random.nextInt(small.size())).draw.apply(random);
        kinds.add(new InputKind("implicit spaces", 600, any.andThen(HashedSample::new)));
        kinds.add(new InputKind("wide spaces", 400, any.andThen(WideSample::new)));
        kinds.sort(Comparator.comparingInt(kind -> -kind.cases));
        return kinds;
    }
}
