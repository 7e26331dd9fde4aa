package dev.terrarium.checks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Input through Chromium's DevTools protocol, which a page gets as trusted events. Places are fractions of the canvas. */
record DevTools(Browser browser) {
    static final int ALT = 1;
    static final int CONTROL = 2;
    static final int SHIFT = 8;

    record Finger(int id, double across, double down) {}

    /** As on a keyboard, a character is typed unless Control or Alt is down. */
    void keyDown(String code, String key, int modifiers) {
        keyDown(code, key, modifiers, key.length() == 1 && (modifiers & (CONTROL | ALT)) == 0 ? key : "");
    }

    void keyDown(String code, String key, int modifiers, String text) {
        send(
                "Input.dispatchKeyEvent",
                Map.of("type", "keyDown", "code", code, "key", key, "modifiers", modifiers, "text", text));
    }

    void keyUp(String code, String key) {
        send("Input.dispatchKeyEvent", Map.of("type", "keyUp", "code", code, "key", key));
    }

    void tap(String code, String key, int modifiers) {
        keyDown(code, key, modifiers);
        keyUp(code, key);
    }

    /** The type is {@code touchStart}, {@code touchMove}, {@code touchEnd} or {@code touchCancel}. */
    void touch(String type, Finger... fingers) {
        List<Map<String, Object>> points = Stream.of(fingers)
                .map(finger -> at(finger.across(), finger.down(), Map.of("id", finger.id())))
                .toList();
        send("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", points));
    }

    void wheel(int pixels, int modifiers) {
        send(
                "Input.dispatchMouseEvent",
                at(0.5, 0.5, Map.of("type", "mouseWheel", "deltaX", 0, "deltaY", pixels, "modifiers", modifiers)));
    }

    private Map<String, Object> at(double across, double down, Map<String, Object> more) {
        Map<?, ?> box = (Map<?, ?>) browser.driver.executeScript(
                "return document.querySelector('canvas').getBoundingClientRect().toJSON()");
        Map<String, Object> all = new HashMap<>(more);
        all.put("x", number(box, "x") + across * number(box, "width"));
        all.put("y", number(box, "y") + down * number(box, "height"));
        return all;
    }

    private static double number(Map<?, ?> box, String name) {
        return ((Number) box.get(name)).doubleValue();
    }

    private void send(String command, Map<String, Object> parameters) {
        browser.driver.executeCdpCommand(command, parameters);
    }
}
