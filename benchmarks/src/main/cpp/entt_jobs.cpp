// The jobs of the Java benchmarks, for EnTT. Usage: entt_jobs JOB COUNT
// Prints the digest of a trial, and then the nanoseconds of each of several timed runs.
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <entt/entity/registry.hpp>
#include <functional>
#include <numeric>
#include <string>
#include <vector>

struct Place { float x, y; };
struct Speed { float dx, dy; };
struct Mind { int age; std::uint32_t dice; };
struct Life { int health, state; };
struct Arms { int attack, defence; };
struct Look { int glyph; };
struct Poison { int strength; };
enum { ALIVE, DEAD, REBORN };

static entt::registry world;
static std::vector<entt::entity> entities;
static int screen[128 * 32];
static double sum;

static Place place(int n) { return {float(n & 63), float(n & 31)}; }
static Speed speed(int n) { return {float((n & 15) - 7), float((n & 7) - 3)}; }

static std::uint32_t roll(std::uint32_t dice) {
    dice ^= dice << 13;
    dice ^= dice >> 17;
    return dice ^ dice << 5;
}

static void spawn() {
    for (int n = 0; n < int(entities.size()); n++) {
        entities[n] = world.create();
        world.emplace<Place>(entities[n], place(n));
        world.emplace<Speed>(entities[n], speed(n));
    }
}

static void move() {
    world.group<Place, Speed>().each([](Place &p, const Speed &v) {
        p.x += v.dx * (1.f / 60);
        p.y += v.dy * (1.f / 60);
    });
}

static void frame() {
    move();
    world.view<Mind>().each([](Mind &mind) { mind.age++, mind.dice = roll(mind.dice); });
    world.group<Mind>(entt::get<Speed>).each([](const Mind &mind, Speed &v) {
        if ((mind.dice & 15) == 0) v = {0 - v.dy, v.dx};
    });
    auto fighters = world.group<Life, Arms, Look>();
    fighters.each([](Life &life, const Arms &arms, const Look &) {
        if (life.health > 0 && arms.attack > arms.defence) life.health -= arms.attack - arms.defence;
    });
    world.view<Life>().each([](Life &life) {
        life = life.state == DEAD ? Life{100, REBORN} : Life{life.health, life.health <= 0 ? DEAD : ALIVE};
    });
    fighters.each([](const Life &life, const Arms &, Look &look) {
        look.glyph = life.state == DEAD ? '%' : life.state == REBORN ? '*' : life.health < 20 ? '!' : '@';
    });
    world.view<Look, Place>().each([](const Look &look, const Place &p) {
        screen[(int(p.y) & 31) << 7 | (int(p.x) & 127)] += look.glyph;
    });
}

static void arm() {
    for (int n = 0; n < int(entities.size()); n++) {
        world.emplace<Mind>(entities[n], 0, std::uint32_t(n) * 0x9E3779B9u | 1);
        if (n % 3 != 0) {
            world.emplace<Life>(entities[n], 1 + n % 100, int(ALIVE));
            world.emplace<Arms>(entities[n], n % 7, n % 4);
            world.emplace<Look>(entities[n], 0);
        }
    }
}

static void shuffle() {
    std::uint32_t dice = 1;
    for (int i = int(entities.size()) - 1; i > 0; i--) {
        dice = roll(dice);
        std::swap(entities[i], entities[(dice >> 1) % (i + 1)]);
    }
}

static double digest() {
    double total = std::accumulate(std::begin(screen), std::end(screen), 0.0);
    world.view<Place>().each([&](const Place &p) { total += 1 + p.x + 3.0 * p.y; });
    world.view<Life>().each([&](const Life &life) { total += life.health; });
    world.view<Poison>().each([&](const Poison &poison) { total += poison.strength; });
    return total;
}

int main(int count, char **arguments) {
    if (count != 3) return 2;
    std::string job = arguments[1];
    entities.resize(std::stoi(arguments[2]));
    std::function<void()> forth, back = [] {};
    std::function<double()> state = digest;
    if (job != "spawn") spawn();

    if (job == "move") {
        forth = [] { move(); };
    } else if (job == "frame") {
        arm();
        forth = frame;
    } else if (job == "spawn") {
        forth = spawn;
        back = [] { for (auto entity : entities) world.destroy(entity); };
    } else if (job == "toggle") {
        auto &poisons = world.storage<Poison>();
        forth = [&poisons] { for (auto entity : entities) poisons.emplace(entity, 3); };
        back = [&poisons] { for (auto entity : entities) poisons.erase(entity); };
    } else if (job == "lookup") {
        shuffle();
        forth = [] {
            auto &places = world.storage<Place>();
            float total = 0;
            for (auto entity : entities) {
                const Place &p = places.get(entity);
                total += p.x + p.y;
            }
            sum = total;
        };
        state = [] { return sum; };
    } else {
        return 2;
    }

    double trial = 0;
    for (int run = 0; run < 3; run++) {
        forth();
        trial += state();
        back();
        trial += 2 * state();
    }
    std::printf("%.17g", trial);
    for (int sample = 0; sample < 3; sample++) {
        auto start = std::chrono::steady_clock::now();
        std::chrono::duration<double, std::nano> spent{};
        int runs = 0;
        for (; spent.count() < 2e8; runs++, spent = std::chrono::steady_clock::now() - start) forth(), back();
        std::printf(" %.17g", spent.count() / runs);
    }
    std::printf("\n");
}
