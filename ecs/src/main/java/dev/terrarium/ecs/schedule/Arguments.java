package dev.terrarium.ecs.schedule;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.command.CommandQueue;
import dev.terrarium.ecs.reaction.SystemWrites;
import dev.terrarium.ecs.spi.Call;
import dev.terrarium.ecs.spi.Filter;
import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.Parameter;
import dev.terrarium.ecs.spi.RecordKind;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.state.WorldState;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.EventLog;
import dev.terrarium.ecs.storage.Match;
import dev.terrarium.ecs.storage.Matches;
import dev.terrarium.ecs.storage.Since;
import dev.terrarium.ecs.storage.SparseSet;
import dev.terrarium.ecs.storage.Store;
import dev.terrarium.ecs.storage.Table;
import dev.terrarium.ecs.storage.Terms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds, in one world, what a system's parameters ask for. */
public final class Arguments {
    private final WorldState state;
    private final Store store;
    private final Matches matches;
    private final SystemWrites lookupWrites;
    private final String system;
    private final List<Parameter> parameters;
    private final @Nullable Column[] columns;
    private final @Nullable Object[] values;
    private final @Nullable Supplier<?>[] fresh;
    private final List<EventLog> readLogs = new ArrayList<>();
    private final List<Column> written = new ArrayList<>();
    private @Nullable CommandQueue commands;
    private final IntFunction<long[]> entitiesOf;
    private Table[] boundTables = new Table[0];
    private @Nullable Lanes[] lanesByTable = new Lanes[0];

    Arguments(Site site, Task definition, SystemWrites lookupWrites) {
        this.state = site.state();
        this.store = state.store;
        this.matches = site.matches();
        this.entitiesOf = id -> state.store.tables().get(id).entities();
        this.lookupWrites = lookupWrites;
        this.system = definition.name();
        this.parameters = definition.spec().parameters();
        this.columns = new Column[parameters.size()];
        this.values = new Object[parameters.size()];
        this.fresh = new Supplier<?>[parameters.size()];
        for (int i = 0; i < parameters.size(); i++) {
            bind(i, parameters.get(i), site);
        }
    }

    private void bind(int i, Parameter parameter, Site site) {
        Class<?> type = parameter.type();
        switch (parameter.role()) {
            case READ, WRITE, OPTIONAL -> columns[i] = ownColumn(parameter);
            case EVENT_READER -> readLogs.add(state.events.of(RecordTypes.of(type, RecordKind.EVENT)));
            case REMOVED ->
                readLogs.add(requireNonNull(store.columns().tracked(type).removals()));
            // Each piece has writers of its own. The log is made here, on the calling thread.
            case EVENT_WRITER -> state.events.of(RecordTypes.of(type, RecordKind.EVENT));
            case COMMANDS -> commands = site.deferral().newQueue();
            default -> {}
        }
        if (columns[i] == null && parameter.role() != Parameter.Role.EVENT_WRITER) {
            Supplier<?> source = site.front().argument(parameter, this);
            if (source instanceof Front.Constant<?> constant) {
                values[i] = constant.value();
            } else {
                fresh[i] = source;
            }
        }
        if (parameter.role() == Parameter.Role.WRITE || parameter.role() == Parameter.Role.MUT_LOOKUP) {
            written.add(store.columns().of(type));
        }
    }

    public String system() {
        return system;
    }

    /** Where the system's lookups note what they have changed. */
    public SystemWrites lookupWrites() {
        return lookupWrites;
    }

    private Column ownColumn(Parameter parameter) {
        Column column = store.columns().of(parameter.type());
        if (parameter.sparse() != (column.sparse() != null)) {
            throw new IllegalStateException(
                    system + " was compiled when " + column + " had another storage. Recompile it.");
        }
        return column;
    }

    public Terms terms(Filter filter) {
        Terms terms = Terms.NONE
                .andWith(store.columns().ofAll(Access.requiredBy(filter)))
                .andWithout(store.columns().ofAll(filter.without()));
        return filter.anyOf().isEmpty() ? terms : terms.andAnyOf(store.columns().ofAll(filter.anyOf()));
    }

    /** The entities that the system itself visits. */
    Match match(Filter filter) {
        Terms terms = terms(filter);
        boolean mentionsDisabled = false;
        for (Parameter parameter : parameters) {
            if (parameter.role() == Parameter.Role.OPTIONAL) {
                mentionsDisabled |= matches.isDisabledTag(parameter.type());
            } else if (parameter.role().isOwnComponent()) {
                terms = terms.andWith(List.of(store.columns().of(parameter.type())));
            }
        }
        return matches.of(terms, mentionsDisabled);
    }

    /** The filter's change terms, from where the system last read. */
    public List<Since> changes(Filter filter) {
        if (!filter.readsChanges()) {
            return List.of();
        }
        long mark = state.memoryOf(system).changesRead;
        List<Since> changes = new ArrayList<>();
        filter.added().forEach(type -> changes.add(new Since(store.columns().tracked(type), true, mark)));
        filter.changed().forEach(type -> changes.add(new Since(store.columns().tracked(type), false, mark)));
        return changes;
    }

    /** Reads what differs from run to run. Throws if a resource is missing. */
    void refresh() {
        for (int i = 0; i < fresh.length; i++) {
            Supplier<?> source = fresh[i];
            if (source != null) {
                values[i] = source.get();
            }
        }
    }

    /** Finds the component parameters' lanes in each table that can match. A match keeps its array while its tables stay the same. */
    void bindTo(Table[] tables) {
        if (tables == boundTables) {
            return;
        }
        boundTables = tables;
        lanesByTable = new Lanes
                [columns.length
                        * (Arrays.stream(tables).mapToInt(Table::id).max().orElse(0) + 1)];
        for (Table table : tables) {
            for (int i = 0; i < columns.length; i++) {
                Column column = columns[i];
                SparseSet sparse = column == null ? null : column.sparse();
                lanesByTable[table.id() * columns.length + i] =
                        sparse != null ? sparse.lanes() : column == null ? null : table.find(column);
            }
        }
    }

    void passTo(Call call) {
        call.setTables(lanesByTable, entitiesOf);
        for (int i = 0; i < values.length; i++) {
            Column column = columns[i];
            SparseSet sparse = column == null ? null : column.sparse();
            if (sparse != null) {
                call.setSparseRows(i, sparse.rowsByIndex());
            } else if (values[i] != null) {
                call.setArgument(i, values[i]);
            }
        }
    }

    void registerReaders() {
        for (int i = 0; i < readLogs.size(); i++) {
            readLogs.get(i).position(system);
        }
    }

    /** Moves its readers past the events that a system which ran in the last tick would have seen. Returns whether there were any. */
    boolean skipOldEvents() {
        boolean any = false;
        for (int i = 0; i < readLogs.size(); i++) {
            any |= readLogs.get(i).skipOld(system);
        }
        return any;
    }

    void forgetReaders() {
        if (!readLogs.isEmpty()) {
            state.forgetReader(system);
        }
    }

    boolean writesAreWatched() {
        for (int i = 0; i < written.size(); i++) {
            if (written.get(i).isWatched()) {
                return true;
            }
        }
        return false;
    }

    boolean writesAreIndexed() {
        for (int i = 0; i < written.size(); i++) {
            if (written.get(i).values() != null) {
                return true;
            }
        }
        return false;
    }

    /** Whether a hook or a relation's index has to hear of something that the system writes. */
    boolean writesAreListenedTo() {
        for (int i = 0; i < written.size(); i++) {
            if (written.get(i).isListenedTo()) {
                return true;
            }
        }
        return false;
    }

    public @Nullable CommandQueue commands() {
        return commands;
    }
}
