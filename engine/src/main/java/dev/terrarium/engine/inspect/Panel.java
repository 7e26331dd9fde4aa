package dev.terrarium.engine.inspect;

import dev.terrarium.engine.Canvas;
import dev.terrarium.engine.Color;
import java.util.ArrayList;
import java.util.List;

/** Draws a page between a title and a footer, down one side of the screen. */
final class Panel {
    static final int LAYER = 3 * Canvas.UI_LAYER;

    private static final Color GROUND = Color.rgb(0x14161F);
    private static final Color BAR = Color.rgb(0x343A54);

    private boolean onLeft;
    private int scroll;

    void changeSide() {
        onLeft = !onLeft;
    }

    void scroll(int rows) {
        scroll += rows;
    }

    void scrollToTop() {
        scroll = 0;
    }

    static List<String> wrap(String text) {
        List<String> lines = new ArrayList<>();
        for (String rest = text; !rest.isEmpty(); ) {
            int space = rest.lastIndexOf(' ', Page.WIDTH);
            int end = rest.length() <= Page.WIDTH ? rest.length() : space > 0 ? space : Page.WIDTH;
            lines.add(rest.substring(0, end));
            rest = rest.substring(end).trim();
        }
        return lines;
    }

    void paint(Canvas canvas, List<String> title, Page page, List<Page.Row> footer) {
        canvas.layer(LAYER);
        int row = 0;
        for (String line : title) {
            paintRow(canvas, row++, new Page.Row(line, Color.BRIGHT_WHITE), BAR);
        }
        if (page.rows.isEmpty()) {
            return;
        }
        int room = Math.max(1, Math.min(page.rows.size(), canvas.rows() - title.size() - footer.size()));
        if (page.focus >= 0) {
            scroll = Math.max(page.focus - room + 1, Math.min(scroll, page.focus - Math.min(2, room - 1)));
        }
        scroll = Math.max(0, Math.min(scroll, page.rows.size() - room));
        for (int i = scroll; i < scroll + room; i++) {
            paintRow(canvas, row++, page.rows.get(i), i == page.focus ? Color.BLUE : GROUND);
        }
        for (Page.Row line : footer) {
            paintRow(canvas, row++, line, BAR);
        }
    }

    private void paintRow(Canvas canvas, int row, Page.Row content, Color ground) {
        int left = onLeft ? 0 : Math.max(0, canvas.columns() - Page.WIDTH);
        String text = content.text().substring(0, Math.min(content.text().length(), 4 * Page.WIDTH));
        while (canvas.widthOf(text) > Page.WIDTH) {
            text = text.substring(0, text.offsetByCodePoints(text.length(), -1));
        }
        canvas.fill(left, row, Page.WIDTH, 1, ground);
        canvas.text(left, row, text, content.color());
    }
}
