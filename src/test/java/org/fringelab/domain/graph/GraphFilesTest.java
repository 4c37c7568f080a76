package org.fringelab.domain.graph;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fringelab.algorithm.AStar;
import org.fringelab.io.InputException;
import org.fringelab.search.Query;
import org.fringelab.testing.Mutations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, a slash ends a line. */
class GraphFilesTest {
    private static final GraphSpace PAIR = new GraphBuilder(2).build();

    @TempDir
    Path folder;

    private Path write(String name, String lines) throws IOException {
        return Files.writeString(folder.resolve(name), lines.replace('/', '\n'));
    }

    private static Object read(Path file) {
        return switch (file.toString().replaceAll(".*\\.", "")) {
            case "gr" -> GraphFiles.readDimacs(file);
            case "csv" -> GraphFiles.readEdgeList(file, true);
            case "co" -> Dimacs.readCoordinates(file, 2);
            case "p2p" -> GraphFiles.readQueries(file, PAIR);
            default -> GraphYaml.read(file).space();
        };
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "g.gr   | c roads/p sp 3 3/a 1 2 1.5/a 2 3 2/a 1 3 9/",
                "g.gr   | \uFEFFP SP 3 3\r//A\t1\t2\t1.5\r/a  2 3 2 \r/c late/a 1 3 9",
                "g.csv  | source,target,cost/1,2,1.5/2,3,2/1,3,9",
                "g.csv  | 1,2,1.5/2,3,2/1,3,9",
                "g.csv  | 1,2\u00A0,1.5/2,3,2/1,3,9",
                "g.csv  | source;target;cost/1;2;1.500/2;3;2.0/1;3;9",
                "g.csv  | \uFEFFFrom;To;Length (km)\r/1;2;1,5\r/;;\r/2;3;2\r/1;3;9\r/",
                "g.csv  | Roads/Weight\tTarget\tSource\tName/1.5\t\"2\"\t1\tx/2\t3\t2\ty/9\t3\t1\tz",
                "g.yaml | Arcs: [[1, 2, 1.5], [2, 3, 2], [1, 3, 9]]\r/start: 1\r/goal: 3"
            })
    void readsFilesAsPeopleSaveThem(String name, String lines) throws IOException {
        var graph = (GraphSpace) read(write(name, lines));
        assertThat(graph.arcCount()).isEqualTo(3);
        assertThat(new AStar()
                        .searcher(graph)
                        .search(graph.parse("1"), graph.parse("3"))
                        .cost())
                .isEqualTo(3.5);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "g.gr   | p sp 1000000000 1/a 1 2 1              | 1 | the number of nodes",
                "g.gr   | p sp 100000000 400000000/a 1 2 1       | 2 | ends after 1",
                "g.gr   | p sp 2 1/a 1 2 1/a 2 1 1               | 3 | more rows",
                "g.gr   | p sp 2 1/a 0 1 1                       | 2 | a node",
                "g.gr   | p sp 2 1/a 1 2 -1                      | 2 | zero or more",
                "g.co   | p aux sp co 2/v 1 0 0/v 1 1 1          | 3 | twice",
                "g.p2p  | p aux sp p2p 1/q 1 3                   | 2 | unknown node",
                "g.csv  | source,target,cost/A,B,1/B,C/C,D,1     | 3 | cost is missing",
                "g.csv  | source,target,cost/A,B,1,5/B,C,1       | 2 | 4 cells",
                "g.csv  | target,cost/B,1/C,2                    | 1 | which column is which",
                "g.csv  | parent,child/A,B/B,C                   | 1 | 'parent' and 'child' are headings or nodes",
                "g.csv  | from,to/A,B/from,to/B,C                | 3 | repeats the headings",
                "g.csv  | a,b/1,2/2,3                            | 1 | headings or nodes",
                "g.csv  | from,to,2020/A,B,1/B,C,2               | 1 | headings or nodes",
                "g.csv  | source,target,length,time/A,B,1,5      | 1 | could each be",
                "g.csv  | source;target;cost/A;B;1.500/B;C;2,5   | 3 | decimal marks",
                "g.csv  | source;target;cost/A;B;950/B;C;1.200/C;D;7 | 3 | write 1,200 or 1200",
                "g.csv  | source,target,cost/1,2.0,1/2,3.0,1     | 3 | are one node",
                "g.csv  | source,target,cost/1.0,2,1/2.0,3,1     | 3 | are one node",
                "g.csv  | source,target,cost,Direction/A,B,1,FT  | 1 | 'Direction' seems to give a direction",
                "g.csv  | source,target,cost,cost_back/A,B,1,2   | 1 | 'cost_back' seems to give a direction",
                "g.csv  | source,target,cost,kind/A,B,1,two-way  | 2 | 'kind' seems to give a direction",
                "g.csv  | source,target,cost,oneway/A,B,1,F      | 2 | must hold true or false",
                "g.csv  | from,to,cost,rcost,oneway/A,B,1,1,yes  | 2 | a cost each way",
                "g.csv  | source,target,cost/A,B,1/# 5,A,1/B,C,1 | 3 | a comment or an arc",
                "g.csv  | a b {'miles': 2}                       | 1 | name it 'weight'",
                "g.yaml | arcs: [[S, G, 1]]/estimates: {S: 2}/start: S/goal: G | 2 | overestimates at S",
                "g.yaml | arcs: [[Arad, Sibiu, 1]]/start: Arad/goal: Sibu      | 3 | Sibiu"
            })
    void namesFileLineAndCause(String name, String lines, int line, String cause) throws IOException {
        Path file = write(name, lines);
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(file + ":" + line + ": ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "g.gr   | p sp 3 2/a 1 2 1.5/a 2 3 2/",
                "g.co   | p aux sp co 2/v 1 0 0/v 2 -3 4/",
                "g.p2p  | p aux sp p2p 2/q 1 2/q 2 1/",
                "g.csv  | source,target,cost/A,B,1.5/\"B\",C,2/",
                "g.csv  | from,to,cost,rcost,oneway/A,B,1,-1,yes/# B,C,2,2,no/",
                "g.csv  | # from to w/a b {'weight': 1}/b c {}/",
                "g.yaml | directed: no/nodes: [X]/arcs: [[S, A, 1], [A, G, 2.5]]/estimates: {A: 2}/start: S/goal: G/"
            })
    void mutationsGiveAResultOrOurError(String name, String lines) throws IOException {
        Mutations.check(folder.resolve(name), lines.replace('/', '\n'), GraphFilesTest::read);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            id,source,target,cost,reverse_cost/1,1,2,1,1/2,2,3,1,1/3,3,1,10,-1 | 3 | 1 | 2
            id,source,target,cost,reverse_cost/1,1,2,-1,1/2,1,3,4,1/3,3,2,1,-1 | 1 | 2 | 5
            source,target,directed,length/A,B,0,1/B,C,0,1/C,A,1,9              | C | A | 2
            source,target,directed,length/A,B,0,7/B,C,0,7/C,A,1,9              | A | C | 14
            source,target,oneway,length/A,B,no,1/B,C,,1/C,A,yes,9              | C | A | 2
            source,target,oneway,length/A,B,-1,1/A,B,yes,9                     | A | B | 9
            source,target,Bidirectional,length/A,B,TRUE,1/B,C,1,1/C,A,FALSE,9  | C | A | 2
            Source,Target,Type,Weight/A,B,Mutual,1/B,C,Undirected,1/C,A,Directed,9 | C | A | 2
            u,v,osmid,oneway,reversed,length/1,2,7,False,False,3/2,1,7,False,True,4 | 2 | 1 | 4
            source,target,cost/A,# 5,1/# 5,B,1/A,B,9                           | A | B | 2
            A,B,9/"# 5",B,1                                                    | # 5 | B | 1
            source,target,cost/A,B,9/# A,B,1                                   | A | B | 9
            `# Nodes: 3, Edges: 2/# FromNodeId\tToNodeId/0\t1/1\t2`          | 0 | 2 | 2
            `# FromNodeId ToNodeId/0\t1/1\t2`                                | 0 | 2 | 2
            `# Undirected graph: x.txt/# FromNodeId\tToNodeId/0\t1/1\t2`    | 2 | 0 | 2
            `# target source/0 1/1 2`                                          | 2 | 0 | 2
            `# roads from a to d/a b 1.5/b c 2/a c 4/c d 1`                    | a | d | 4.5
            a b {'weight': 1.5, 'x': 2}/b c {}                                 | a | c | 2.5
            town1,town2,distance_miles/A,B,2/B,C,3                             | A | C | 5
            from_node_id,to_node_id,length_m/1,2,2/2,3,3                       | 1 | 3 | 5
            to_stop,from_stop,travel_time_s/1,2,2/2,3,3                        | 3 | 1 | 5
            """)
    void readsEveryColumnThatChangesTheAnswer(String lines, String from, String to, double cost) throws IOException {
        Path file = write("g.txt", lines);
        assertThat(GraphFiles.isEdgeList(file)).isTrue();
        GraphSpace graph = GraphFiles.readEdgeList(file, true);
        assertThat(new AStar()
                        .searcher(graph)
                        .search(graph.parse(from), graph.parse(to))
                        .cost())
                .isEqualTo(cost);
    }

    @Test
    void listsTheColumnsThatItIgnores() throws IOException {
        assertThat(GraphFiles.readEdgeList(write("g.csv", "id,from,to,cost,time/1,A,B,1,5"), true)
                        .notes())
                .singleElement()
                .asString()
                .contains("g.csv", "'cost'", "ignored columns: 'id', 'time'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Arad  | ARAD   | 'Arad' and 'ARAD' are read as different nodes
            Arad. | arad   | 'arad' and 'Arad.' are read as different nodes
            Arad  | Ａrad  | 'Arad' and 'Ａrad' are read as different nodes
            Arad  | #REF!  | '#REF!' is read as a node
            Arad  | Oradea |
            """)
    void notesANameThatMayBeASlip(String one, String other, String note) throws IOException {
        GraphSpace graph = GraphFiles.readEdgeList(write("g.csv", "from,to/" + one + ",B/B," + other), true);
        assertThat(graph.size()).isEqualTo(3);
        assertThat(graph.notes()).hasSize(note == null ? 0 : 1).allMatch(said -> said.contains(note));
    }

    @Test
    void travelTimesTakeTheCoordinatesPublishedWithTheDistances() throws IOException {
        GraphFiles.writeDimacs(RoadGenerator.generate(50, 1), folder.resolve("USA-road-d.NY.gr.gz"));
        Path times = Files.move(folder.resolve("USA-road-d.NY.gr.gz"), folder.resolve("USA-road-t.NY.gr.gz"));
        assertThat(GraphFiles.isDimacs(times)).isTrue();
        assertThat(GraphFiles.readDimacs(times).heuristic()).isEqualTo(new StraightLine());
    }

    @Test
    void gzippedDimacsReadsBackWithTheFilesBesideIt() throws IOException {
        GraphSpace roads = RoadGenerator.generate(50, 1);
        Path file = folder.resolve("my roads.NY.gr.gz");
        GraphFiles.writeDimacs(roads, file);
        write("my roads.NY.P2P", "p aux sp p2p 1/q 50 1");
        GraphSpace read = GraphFiles.readDimacs(file);
        assertThat(read.arcs().sameAs(roads.arcs())).isTrue();
        assertThat(read.coordinates()).isEqualTo(roads.coordinates());
        assertThat(GraphFiles.readQueries(GraphFiles.beside(file, "p2p").orElseThrow(), read))
                .containsExactly(new Query(49, 0));
    }

    @Test
    void namesThatAreNotUtf8AreRefusedAndNeverMerged() throws IOException {
        Path file = Files.writeString(folder.resolve("g.csv"), "s,\u00c4,1\n\u00d6,g,1\ns,g,10\n", ISO_8859_1);
        assertThatThrownBy(() -> read(file)).hasMessageContaining("g.csv:1: this is not UTF-8");
    }

    @Test
    void anAccentNamesOneNodeHoweverItIsSaved() throws IOException {
        GraphSpace graph = GraphFiles.readEdgeList(write("g.csv", "A,\u00e9,1/e\u0301,B,1"), true);
        assertThat(graph.size()).isEqualTo(3);
        assertThat(graph.parse("e\u0301")).isOne();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "A,B                         | 2",
                "A,B/C,D/D,B                 | 4",
                "1,2/3,4                     | 4",
                "A,B,1/C,D,1                 | 4",
                "start,end,5/start,A,1       | 3",
                "source,target/A,B/C,D       | 4",
                "A,B/# north, then east/B,C  | 3"
            })
    void onlyArcsBecomeNodes(String lines, int nodes) throws IOException {
        assertThat(GraphFiles.readEdgeList(write("g.csv", lines), true).size()).isEqualTo(nodes);
    }

    @Test
    void anUndirectedEdgeListGoesBothWays() throws IOException {
        GraphSpace graph = GraphFiles.readEdgeList(write("g.csv", "source,target/A,B/B,C"), false);
        assertThat(new AStar()
                        .searcher(graph)
                        .search(graph.parse("C"), graph.parse("A"))
                        .cost())
                .isEqualTo(2);
    }
}
