package org.fringelab.verify.harness;

import static java.util.Objects.requireNonNull;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.AroundTryHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import net.jqwik.api.lifecycle.TryExecutionResult;
import net.jqwik.api.lifecycle.TryExecutor;
import net.jqwik.api.lifecycle.TryLifecycleContext;
import org.fringelab.verify.samples.Sample;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Has jqwik's engine generate, try and shrink the inputs of one {@link CaseBatch}. */
public final class JqwikProperty {
    /** The engine makes the instance of this class itself, on the calling thread. */
    private static final ThreadLocal<CaseBatch> BATCH = new ThreadLocal<>();

    /** Keeps jqwik from printing, and from leaving a database in the user's folder. */
    private static final Map<String, String> QUIET = Map.of(
            "jqwik.reporting.usejunitplatform", "true", "jqwik.reporting.onlyfailures", "true", "jqwik.database", "");

    /** The engine announces at every start that there is no database. A logger keeps its level only while it is held. */
    private static final Logger CHATTER = Logger.getLogger("net.jqwik.engine");

    public static void run(CaseBatch batch) {
        CHATTER.setLevel(Level.WARNING);
        var request = LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClass(JqwikProperty.class))
                .filters(EngineFilter.includeEngines("jqwik"))
                .enableImplicitConfigurationParameters(false)
                .configurationParameters(QUIET)
                .build();
        var alone = LauncherConfig.builder()
                .enableTestExecutionListenerAutoRegistration(false)
                .enableLauncherSessionListenerAutoRegistration(false)
                .enablePostDiscoveryFilterAutoRegistration(false)
                .build();
        var listener = new SummaryGeneratingListener();
        BATCH.set(batch);
        try {
            LauncherFactory.create(alone).execute(request, listener);
        } finally {
            BATCH.remove();
        }
        var summary = listener.getSummary();
        if (summary.getTestsSucceededCount() != 1 && batch.failure().isEmpty()) {
            throw new IllegalStateException(
                    "jqwik did not run the property",
                    summary.getFailures().isEmpty()
                            ? null
                            : summary.getFailures().get(0).getException());
        }
    }

    @Property(tries = Integer.MAX_VALUE, shrinking = ShrinkingMode.FULL, edgeCases = EdgeCasesMode.NONE)
    @AddLifecycleHook(Steering.class)
    boolean lawsHold(@ForAll("samples") Reference<Sample> sample) {
        return BATCH.get().holds(requireNonNull(sample.get()));
    }

    /** While shrinking, jqwik keeps every value that it has tried. A sample itself is held only during its turn. */
    @Provide
    Arbitrary<Reference<Sample>> samples() {
        CaseBatch batch = BATCH.get();
        return arbitrary(batch.kind.draw(), batch::isOver).map(WeakReference::new);
    }

    public static Arbitrary<Sample> arbitrary(Function<Random, Sample> draw, BooleanSupplier shrunkEnough) {
        return Arbitraries.fromGenerator(random -> new Shrinking(draw.apply(random), shrunkEnough));
    }

    /** A sample shrinks by its own structure, as a graph's arcs, estimates and queries must change together. */
    private record Shrinking(Sample value, BooleanSupplier enough) implements Shrinkable<Sample> {
        @Override
        public Stream<Shrinkable<Sample>> shrink() {
            ShrinkingDistance before = distance();
            return value.smaller()
                    .takeWhile(next -> !enough.getAsBoolean())
                    .<Shrinkable<Sample>>map(next -> new Shrinking(next, enough))
                    .filter(next -> next.distance().compareTo(before) < 0);
        }

        @Override
        public ShrinkingDistance distance() {
            return ShrinkingDistance.of(value.size());
        }
    }

    /** Gives the property its batch's seed, and ends it when the batch has had enough cases. */
    static final class Steering implements AroundPropertyHook, AroundTryHook {
        @Override
        public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
            context.attributes().setSeed(Long.toString(BATCH.get().seed));
            return property.execute();
        }

        @Override
        public TryExecutionResult aroundTry(TryLifecycleContext context, TryExecutor attempt, List<Object> parameters) {
            return BATCH.get().isOver() ? TryExecutionResult.satisfied(true) : attempt.execute(parameters);
        }
    }
}
