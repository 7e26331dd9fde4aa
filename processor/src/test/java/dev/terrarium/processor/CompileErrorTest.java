package dev.terrarium.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Each mistake is one error, on the line marked {@code //!}, that says how to mend it. */
class CompileErrorTest {
    private static final String TYPES = """
            @Component record P(float x) {}
            @Component record V(float x) {}
            @Component record Tag() {}
            @Resource record R(int n) {}
            @Event record E(int n) {}
            @Bundle record B(P p, V v) {}
            record Plain(int n) {}
            """;

    @TempDir
    Path folder;

    private DynamicTest refuses(String source, String remedy) {
        return DynamicTest.dynamicTest(source.replace('\n', ' '), () -> {
            Compilation compilation = new Project(Files.createTempDirectory(folder, "case"))
                    .snippet(source + "\n" + TYPES)
                    .javac();
            long line = 2
                    + source.substring(0, source.indexOf("//!"))
                            .chars()
                            .filter(c -> c == '\n')
                            .count();

            assertThat(compilation.errors()).singleElement().satisfies(error -> {
                assertThat(error.getMessage(Locale.ROOT)).contains(remedy);
                assertThat(error.getLineNumber()).isEqualTo(line);
            });
        });
    }

    private DynamicTest refusesField(String field, String remedy) {
        return refuses("@Component record C(int first,\n" + field + " //!\n) {}", remedy);
    }

    private DynamicTest refusesMethod(String method, String remedy) {
        return refuses("class S {\n" + method + " //!\n}", remedy);
    }

    private DynamicTest refusesParameter(String start, String parameter, String remedy) {
        return refuses("class S { " + start + "\n" + parameter + " //!\n) { throw new Error(); } }", remedy);
    }

    @TestFactory
    Stream<DynamicTest> declarations() {
        return Stream.of(
                refuses("@Component class C {} //!", "Declare it as record C("),
                refuses("@Component enum C {} //!", "only to a record"),
                refuses("@Resource interface C {} //!", "a record or an enum"),
                refuses("@Component @Resource record C() {} //!", "Keep one"),
                refuses("@Component record C<T>(T t) {} //!", "Remove its type parameters"),
                refuses("class O {\n@Component private record C() {} //!\n}", "Remove private"),
                refuses("@Component(name = \" c\") record C() {} //!", "starts or ends with a space"),
                refuses(
                        "@Component(name = \"x\") record A() {}\n@Component(name = \"x\") record C() {} //!",
                        "A already has the stable name"),
                refuses("@Event(capacity = 0) record C() {} //!", "capacity is from 1"),
                refuses("@Transient record C(Object o) {} //!", "only to a @Component or a @Resource"),
                refuses("@Component @Transient record C() {} //!", "Remove @Transient"),
                refuses("@Component record C(C next) {} //!", "Wrap the field in Optional"),
                refuses("@Component record C(int n) {} //!\nclass CCursor {}", "rename it"),
                refuses("@Bundle record C(P p,\nPlain plain //!\n) {}", "Annotate it with @Component"),
                refuses("@Bundle record C(P p,\nB b //!\n) {}", "holds P twice"),
                refuses("@Component record C(int n) {\n@Default static int N = 1; //!\n}", "static final C DEFAULT"),
                refuses(
                        "@Component record C(int n) { @Default static final C A = new C(1);\n@Default static final C B = A; //!\n}",
                        "Keep one @Default"),
                refuses("final class C {\n@Default static final C A = new C(); //!\n}", "only inside a record"),
                refuses("final class C {\n@Formerly(\"m\") int n; //!\n}", "only to a record, its fields"),
                refuses("enum Old { A,\n@Formerly(\"A\") B //!\n}", "The name \"A\" is in use"),
                refuses(
                        "@Component record C() {}\n@Formerly(\"C\") @Component record D() {} //!\n",
                        "already has the stable name"),
                refuses("@Event record C(\n@Relation(OnDespawn.KEEP) Entity e //!\n) {}", "only inside a @Component"),
                refuses(
                        "@Component record C(@Relation(OnDespawn.KEEP) Entity a,\n@Relation(OnDespawn.KEEP) Entity b //!\n) {}",
                        "Move b to a component of its own"));
    }

    @TestFactory
    Stream<DynamicTest> fields() {
        return Stream.of(
                refusesField("Thread thread", "mark C @Transient"),
                refusesField("int[] cells", "Use a List or an IntGrid"),
                refusesField("Integer count", "Use the primitive type"),
                refusesField("HashSet<String> names", "Optional, List, Set or Map"),
                refusesField("Set<int[]> rows", "C.rows holds int[]"),
                refusesField("ArrayList<String> names", "Optional, List, Set or Map"),
                refusesField("List names", "Give it its type arguments"),
                refusesField("List<? extends Plain> items", "no wildcard"),
                refusesField("Map<String, List<Object>> index", "C.index holds Object"),
                refusesField("@Relation(OnDespawn.REMOVE) Optional<Entity> target", "Use Entity.NONE"),
                refuses("record In(Thread t) {} @Component record C(\nIn in //!\n) {}", "C.in.t holds Thread"),
                refuses(
                        "record G<T>(T t) {} @Component record C(\nG<String> g //!\n) {}",
                        "Declare one for the exact types"),
                refuses(
                        "sealed interface I {} final class K implements I {} @Component record C(\nI i //!\n) {}",
                        "sealed interfaces of records and enums"),
                refuses("class O { private enum K {} @Component record C(\nK k //!\n) {} }", "cannot see K"),
                refusesField("Missing missing", "cannot find symbol"));
    }

    @TestFactory
    Stream<DynamicTest> methods() {
        return Stream.of(
                refusesMethod("@PerEntity private static void m(P p) {}", "Remove private"),
                refusesMethod("@PerEntity @PerWorld static void m() {}", "Keep one"),
                refusesMethod("@PerEntity static <T> void m(P p) {}", "Remove the type parameters"),
                refusesMethod("@PerEntity static void m(Time time) {}", "make it @PerWorld"),
                refusesMethod("@PerEntity static int m(P p) { return 0; }", "returns void or one component"),
                refusesMethod("@PerEntity static B m(P p) { return null; }", "through Mut or Commands"),
                refusesMethod("@PerEntity static Tag m(P p) { return null; }", "one component that has fields"),
                refusesMethod("@PerWorld static P m() { return null; }", "returns void or one resource"),
                refusesMethod("@PerEntity static void m(P p) {}\n@PerEntity static void m(V v) {}", "Rename one"),
                refusesMethod("@PerEntity @With(Plain.class) static void m(P p) {}", "Annotate it with @Component"),
                refusesMethod("@PerEntity @AnyOf({}) static void m(P p) {}", "Name at least one"),
                refusesMethod(
                        "@PerEntity @With(B.class) @Without(V.class) static void m() {}",
                        "V is both asked for and excluded"),
                refusesMethod("@PerEntity @Changed(P.class) static void m(P p) {}", "@Component(tracked = true)"),
                refusesMethod("@PerWorld @With(P.class) static void m() {}", "move it to a Query parameter"),
                refusesMethod("@Without(P.class) static void m() {}", "Use @PerEntity"));
    }

    @TestFactory
    Stream<DynamicTest> parameters() {
        String perEntity = "@PerEntity static void m(P p,";
        return Stream.of(
                refusesParameter(perEntity, "float dt", "take Time and call dt()"),
                refusesParameter(perEntity, "String text", "or take one of Entity, Time"),
                refusesParameter(perEntity, "Plain plain", "marked @Component or @Resource"),
                refusesParameter(perEntity, "B bundle", "@With(B.class)"),
                refusesParameter(perEntity, "E event", "Take EventReader<E>"),
                refusesParameter(perEntity, "Mut<P> again", "P is already taken as p"),
                refusesParameter(perEntity, "Mut raw", "marked @Component or @Resource"),
                refusesParameter(perEntity, "Lookup<R> resources", "marked @Component"),
                refusesParameter(perEntity, "Single<R> resource", "marked @Bundle or @Component"),
                refusesParameter(perEntity, "@Without(V.class) Single<V> nobody", "both asked for and excluded"),
                refusesParameter(perEntity, "EventWriter<V> events", "marked @Event"),
                refusesParameter(perEntity, "Optional<Mut<V>> maybe", "take Entity and a MutLookup"),
                refusesParameter(perEntity, "Mut<Tag> tag", "@With(Tag.class)"),
                refusesParameter(perEntity, "EventReader<E> events", "Read it in a @PerWorld system"),
                refusesParameter(perEntity, "@With(Tag.class) V v", "put it on the method"),
                refusesParameter(perEntity, "@Added(V.class) Query added", "@Component(tracked = true)"),
                refusesParameter(perEntity, "MissingCursor cursor", "cannot find symbol"),
                refusesParameter("@PerEntity @Without(V.class) static void m(", "V v", "Remove one of the two"),
                refusesParameter("@PerEntity static P m(", "PCursor p", "writes P in two ways"),
                refusesParameter("@PerEntity static P m(", "Optional<P> p", "use Commands"),
                refusesParameter("@PerEntity static void m(Mut<P> p,", "MutLookup<P> all", "writes P in two ways"),
                refusesParameter("@PerWorld static void m(", "P p", "Make it @PerEntity"),
                refusesParameter("@PerWorld static void m(", "Entity self", "Make it @PerEntity"),
                refusesParameter("@PerWorld static void m(", "Removed<P> gone", "@Component(tracked = true)"),
                refusesParameter("@PerWorld static void m(R r,", "Mut<R> again", "Keep one of the two"));
    }
}
