package org.fringelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.fringelab.experiment.plan.Planner;
import org.fringelab.io.InputException;
import org.fringelab.io.Names;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The {@code fringelab} command. Exit status: 0, done; 1, a strategy crashed or was wrong; 2, bad input. */
public final class Main {
    private Main() {}

    /** Runs a command and exits with its status. */
    public static void main(String[] args) {
        // No option takes a date or an SQL type, and loading their converters slows every start.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.exit(run(new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), args));
    }

    /** Runs a command with results to {@code out} and messages to {@code err}, and returns its exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        try {
            SolveCommand solve = SolveCommand.ofPlainArguments(args);
            return solve != null ? solve.run(out, err) : parseAndRun(out, err, args);
        } catch (InputException | UncheckedIOException e) {
            return refuse(e, err);
        } catch (OutOfMemoryError e) {
            return refuse(new InputException(Planner.HEAP_FULL), err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static int refuse(Exception badInput, PrintWriter err) {
        err.println("fringelab: " + badInput.getMessage());
        return 2;
    }

    private static int parseAndRun(PrintWriter out, PrintWriter err, String... args) {
        // Reading a command's options is slow, so only the one that runs is set up.
        List<String> names = commands().stream().map(Main::nameOf).toList();
        int named = args.length == 0 ? -1 : names.indexOf(args[0]);
        List<Class<?>> needed = named < 0 ? commands() : List.of(commands().get(named));
        CommandLine cli = commandLine(needed).setOut(out).setErr(err);
        cli.setParameterExceptionHandler((e, unused) -> {
            CommandLine at = e.getCommandLine();
            if (at.getParent() == null && args.length > 0 && !args[0].startsWith("-")) {
                err.println("fringelab: " + Names.unknown("command", args[0], names));
            } else {
                err.println("fringelab: " + e.getMessage());
                CommandLine.UnmatchedArgumentException.printSuggestions(e, err);
            }
            err.println("See '" + at.getCommandSpec().qualifiedName() + " --help'.");
            return 2;
        });
        cli.setExecutionExceptionHandler((e, unused, parsed) -> {
            if (e instanceof InputException || e instanceof UncheckedIOException) {
                return refuse(e, err);
            }
            throw e;
        });
        return cli.execute(args.length == 0 ? new String[] {"--help"} : args);
    }

    static CommandLine commandLine(List<Class<?>> commands) {
        CommandSpec spec = CommandSpec.create().name("fringelab").mixinStandardHelpOptions(true);
        spec.version("fringelab "
                        + Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "unreleased"))
                .scopeType(CommandLine.ScopeType.INHERIT);
        spec.usageMessage()
                .description("Compares heuristic search algorithms.")
                .footer("%nExample:", "  fringelab run experiments/quickstart.yaml");
        var cli = new CommandLine(spec);
        commands.forEach(cli::addSubcommand);
        return cli.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    }

    /** A constant would load them all for a plain {@code solve} too. */
    static List<Class<?>> commands() {
        return List.of(
                RunCommand.class,
                CompareCommand.class,
                SolveCommand.class,
                ReportCommand.class,
                ShowCommand.class,
                ListCommand.class,
                NewCommand.class,
                VerifyCommand.class,
                GenerateCommand.class,
                GetCommand.class);
    }

    private static String nameOf(Class<?> command) {
        return command.getAnnotation(CommandLine.Command.class).name();
    }
}
