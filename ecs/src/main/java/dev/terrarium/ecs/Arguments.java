package dev.terrarium.ecs;

import dev.terrarium.ecs.spi.Call;
import dev.terrarium.ecs.spi.Filter;
import dev.terrarium.ecs.spi.Parameter;
import dev.terrarium.ecs.spi.RecordKind;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.Match;
import dev.terrarium.ecs.storage.Since;
import dev.terrarium.ecs.storage.SparseSet;
import dev.terrarium.ecs.storage.Table;
import dev.terrarium.ecs.storage.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds, in one world, what a system's parameters ask for. */
final class Arguments {
    private final Core core;
    private final String system;
    private final List<Parameter> parameters;
    private final @Nullable Column[] columns;
    private final @Nullable Object[] values;
    private final @Nullable Supplier<?>[] fresh;
    private final List<EventReader<?>> readers = new ArrayList<>();
    private final List<Column> written = new ArrayList<>();
    private @Nullable Commands commands;

    Arguments(Core core, SystemDef definition, SystemWrites lookupWrites) {
        this.core = core;
        this.system = definition.name();
        this.parameters = definition.spec().parameters();
        this.columns = new Column[parameters.size()];
        this.values = new Object[parameters.size()];
        this.fresh = new Supplier<?>[parameters.size()];
        for (int i = 0; i < parameters.size(); i++) {
            bind(i, parameters.get(i), lookupWrites);
        }
    }

    private void bind(int i, Parameter parameter, SystemWrites lookupWrites) {
        Class<?> type = parameter.type();
        switch (parameter.role()) {
            case READ, WRITE, OPTIONAL -> columns[i] = ownColumn(parameter);
            case LOOKUP, MUT_LOOKUP -> values[i] = ComponentLocator.lookup(core, type, lookupWrites);
            case RESOURCE -> fresh[i] = core.resource(type)::get;
            case OPTIONAL_RESOURCE -> fresh[i] = core.resource(type)::find;
            case MUT_RESOURCE -> values[i] = core.resource(type);
            case QUERY -> fresh[i] = query(parameter.filter());
            case EVENT_READER -> {
                EventReader<?> reader = EventReader.of(core, type, system);
                readers.add(reader);
                values[i] = reader;
            }
            case REMOVED -> {
                Removed<?> removed = new Removed<>(core, type, system);
                readers.add(removed.reader());
                values[i] = removed;
            }
            // Each piece has writers of its own. The log is made here, on the calling thread.
            case EVENT_WRITER -> core.state.events.of(RecordTypes.of(type, RecordKind.EVENT));
            case COMMANDS -> {
                commands = new Commands(core);
                values[i] = commands;
            }
            case TIME -> fresh[i] = () -> core.state.time;
            case RANDOM, SEED -> values[i] = core.state.random;
            case RELATIONS -> values[i] = new Relations(core);
            case WORLD -> values[i] = core.world;
        }
        if (parameter.role() == Parameter.Role.WRITE || parameter.role() == Parameter.Role.MUT_LOOKUP) {
            written.add(core.column(type));
        }
    }

    private Column ownColumn(Parameter parameter) {
        Column column = core.column(parameter.type());
        if (parameter.sparse() != (column.sparse() != null)) {
            throw new IllegalStateException(
                    system + " was compiled when " + column + " had another storage. Recompile it.");
        }
        return column;
    }

    private Supplier<Query> query(Filter filter) {
        Terms terms = terms(filter);
        QueryScope scope = new QueryScope(system, terms.with());
        if (filter.readsChanges()) {
            return () -> new Query(core, terms, false, changes(filter), scope);
        }
        Query unchanging = new Query(core, terms, false, List.of(), scope);
        return () -> unchanging;
    }

    private Terms terms(Filter filter) {
        Terms terms =
                Terms.NONE.andWith(core.columns(Access.requiredBy(filter))).andWithout(core.columns(filter.without()));
        return filter.anyOf().isEmpty() ? terms : terms.andAnyOf(core.columns(filter.anyOf()));
    }

    /** The entities that the system itself visits. */
    Match match(Filter filter) {
        Terms terms = terms(filter);
        boolean mentionsDisabled = false;
        for (Parameter parameter : parameters) {
            if (parameter.role() == Parameter.Role.OPTIONAL) {
                mentionsDisabled |= parameter.type() == Disabled.class;
            } else if (parameter.role().isOwnComponent()) {
                terms = terms.andWith(List.of(core.column(parameter.type())));
            }
        }
        return core.match(terms, mentionsDisabled);
    }

    /** The filter's change terms, from where the system last read. */
    List<Since> changes(Filter filter) {
        if (!filter.readsChanges()) {
            return List.of();
        }
        long mark = core.state.memoryOf(system).changesRead;
        List<Since> changes = new ArrayList<>();
        filter.added().forEach(type -> changes.add(new Since(core.trackedColumn(type), true, mark)));
        filter.changed().forEach(type -> changes.add(new Since(core.trackedColumn(type), false, mark)));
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

    void passTo(Call call) {
        for (int i = 0; i < values.length; i++) {
            if (values[i] != null) {
                call.setArgument(i, values[i]);
            }
        }
    }

    /** Points the component parameters at a table's lanes, or at their sparse sets. */
    void passTo(Call call, Table table) {
        call.setEntities(table.entities());
        for (int i = 0; i < columns.length; i++) {
            Column column = columns[i];
            SparseSet sparse = column == null ? null : column.sparse();
            if (sparse != null) {
                call.setArgument(i, sparse.lanes());
                call.setSparseRows(i, sparse.rowsByIndex());
            } else if (column != null) {
                call.setArgument(i, table.find(column));
            }
        }
    }

    void registerReaders() {
        for (int i = 0; i < readers.size(); i++) {
            readers.get(i).register();
        }
    }

    void forgetReaders() {
        if (!readers.isEmpty()) {
            core.state.forgetReader(system);
        }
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

    @Nullable
    Commands commands() {
        return commands;
    }
}
