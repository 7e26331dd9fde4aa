package dev.terrarium.web.page;

import dev.terrarium.engine.Key;
import dev.terrarium.engine.port.DevicePort;
import dev.terrarium.engine.port.TickInput;
import java.util.List;
import java.util.Optional;

/** Hands the page's events to a game. */
final class PageInput {
    private static final List<Key> BUTTONS = List.of(Key.MOUSE_LEFT, Key.MOUSE_MIDDLE, Key.MOUSE_RIGHT);

    /** The page's names for these are ours, apart from "Arrow". */
    private static final List<Key> NAMED = List.of(
            Key.UP,
            Key.DOWN,
            Key.LEFT,
            Key.RIGHT,
            Key.ENTER,
            Key.ESCAPE,
            Key.TAB,
            Key.BACKSPACE,
            Key.INSERT,
            Key.DELETE,
            Key.HOME,
            Key.END,
            Key.PAGE_UP,
            Key.PAGE_DOWN,
            Key.F1,
            Key.F2,
            Key.F3,
            Key.F4,
            Key.F5,
            Key.F6,
            Key.F7,
            Key.F8,
            Key.F9,
            Key.F10,
            Key.F11,
            Key.F12);

    private final DevicePort devices;

    PageInput(DevicePort devices) {
        this.devices = devices;
    }

    void feed() {
        for (String event = Page.nextEvent(); event != null; event = Page.nextEvent()) {
            String[] words = event.split("\t", -1);
            switch (words[0]) {
                case "key" -> keyOf(words[3]).ifPresent(key -> press(words[1], key, words[2]));
                case "button" -> click(words[1], BUTTONS.get(Integer.parseInt(words[1])), words[2]);
                case "wheel" -> {
                    click("wheel", words[1].equals("up") ? Key.WHEEL_UP : Key.WHEEL_DOWN, words[2]);
                    release("wheel");
                }
                case "up" -> release(words[1]);
                case "move" -> devices.pointAt(Float.parseFloat(words[1]), Float.parseFloat(words[2]));
                default -> {
                    devices.releaseAll();
                }
            }
        }
    }

    private static Optional<Key> keyOf(String name) {
        if (name.codePointCount(0, name.length()) == 1) {
            return Optional.of(name.codePointAt(0))
                    .filter(code -> !Character.isISOControl(code))
                    .map(Key::new);
        }
        return NAMED.stream()
                .filter(key -> key.toString().equals(name.replace("Arrow", "")))
                .findFirst();
    }

    private void click(String id, Key button, String modifiers) {
        if (devices.wantsMouse()) {
            press(id, button, modifiers);
        }
    }

    private void press(String id, Key key, String modifiers) {
        devices.keyDown(
                id.hashCode(),
                new TickInput.Press(
                        key.code(),
                        modifiers.contains("s") && key.code() < 0,
                        modifiers.contains("c"),
                        modifiers.contains("a")),
                DevicePort.UNKNOWN_PLACE);
    }

    private void release(String id) {
        devices.keyUp(id.hashCode());
    }
}
