package dev.terrarium.ecs.change;

import dev.terrarium.ecs.command.CommandQueue;
import dev.terrarium.ecs.command.Layouts;
import dev.terrarium.ecs.command.Promises;
import dev.terrarium.ecs.inspect.Diagnostics;
import dev.terrarium.ecs.reaction.FollowUps;
import dev.terrarium.ecs.reaction.HookLists;
import dev.terrarium.ecs.reaction.Locks;
import dev.terrarium.ecs.reaction.OpenLoops;
import dev.terrarium.ecs.reaction.Reactions;
import dev.terrarium.ecs.reaction.RelationIndex;
import dev.terrarium.ecs.state.WorldState;
import dev.terrarium.ecs.storage.Store;

/** Builds the parts that change one world, each from those before it. Only the world itself holds this. */
public final class Assembly {
    public final Locks locks = new Locks();
    public final HookLists hooks = new HookLists();
    public final OpenLoops openLoops = new OpenLoops();
    public final Diagnostics diagnostics;
    public final FollowUps followUps;
    public final RelationIndex relations;
    public final Reactions reactions;
    public final Timers timers;
    public final Reader reader;
    public final Editor editor;
    public final Family family;
    public final Births births;
    public final GroupSpawner groups;
    public final Despawner despawner;
    public final BulkEdit bulk;
    public final ComponentLocator.Source mappers;
    public final Loops loops;
    public final Deferral deferral;
    public final Rewinder rewinder;

    /** {@code nameType} is the component whose one field names an entity in messages. */
    public Assembly(WorldState state, Class<?> nameType) {
        Store store = state.store;
        Promises promises = new Promises();
        Layouts layouts = new Layouts(store);
        diagnostics = new Diagnostics(state);
        followUps = new FollowUps(new CommandQueue(store, layouts, promises), locks);
        relations = new RelationIndex(store, followUps);
        reactions = new Reactions(state, locks, hooks, relations, followUps, diagnostics);
        reader = new Reader(store, diagnostics);
        timers = new Timers(state);
        editor = new Editor(state, locks, reactions, openLoops, timers, diagnostics);
        family = new Family(state, locks, nameType, diagnostics);
        births = new Births(store, layouts, locks, reactions, relations, promises, family);
        groups = new GroupSpawner(store, locks, reactions, births, family, timers, diagnostics);
        despawner = new Despawner(state, locks, reactions, hooks, relations, diagnostics);
        bulk = new BulkEdit(store, reactions, editor, despawner);
        mappers = new ComponentLocator.Source(state, locks, reactions, editor, diagnostics);
        loops = new Loops(state, locks, reactions, openLoops);
        CommandPlayer player = new CommandPlayer(
                store,
                promises,
                followUps,
                relations,
                births,
                new StagedBirths(store, locks, promises, reactions),
                new TableCommands(store, locks, despawner, diagnostics),
                editor,
                despawner,
                diagnostics);
        followUps.playWith(player);
        deferral = new Deferral(store, layouts, promises, locks, reactions, player);
        rewinder = new Rewinder(state, locks, promises, relations, reactions, diagnostics);
    }
}
