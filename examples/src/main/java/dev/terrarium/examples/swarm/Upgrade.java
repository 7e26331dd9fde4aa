package dev.terrarium.examples.swarm;

/** What a player can choose at a new level, up to {@link #MOST} times each. The first four are weapons, which fire every so many ticks. */
enum Upgrade {
    BLASTER("Blaster", "more shots in a fan", 14),
    BLADES("Blades", "they circle your ship", 120),
    NOVA("Nova", "a ring bursts from you", 150),
    LANCE("Lance", "it goes through everything", 70),
    RAPID("Rapid", "all weapons fire sooner", 0),
    POWER("Power", "all weapons hit harder", 0),
    ENGINE("Engine", "you fly faster", 0),
    MAGNET("Magnet", "gems come from further off", 0),
    HULL("Hull", "more health, and all of it back", 0);

    static final int MOST = 6;

    final String title;
    final String effect;
    final int ticksBetween;

    Upgrade(String title, String effect, int ticksBetween) {
        this.title = title;
        this.effect = effect;
        this.ticksBetween = ticksBetween;
    }
}
