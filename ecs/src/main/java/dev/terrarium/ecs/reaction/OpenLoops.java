package dev.terrarium.ecs.reaction;

import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.Table;
import java.util.ArrayList;
import java.util.List;

/**
 * The loops that are writing straight to lanes just now, from code that can also reach the world. Their watches will find a write
 * to their rows by themselves, and an index has to look at the rows that are on loan to them before it answers.
 */
public final class OpenLoops {
    private record Loan(Object borrower, Column column, Table table, int from, int to) {
        void refile() {
            for (int row = from; column.values() != null && row < to; row++) {
                Reactions.refile(table.entities()[row], column);
            }
        }
    }

    private final List<WriteWatch> watches = new ArrayList<>();
    private final List<Loan> loans = new ArrayList<>();

    public void lend(Object borrower, Column column, Table table, int from, int to) {
        loans.add(new Loan(borrower, column, table, from, to));
    }

    @SuppressWarnings("ReferenceEquality") // A borrower is only a token.
    public void takeBack(Object borrower) {
        for (int i = loans.size() - 1; i >= 0; i--) {
            if (loans.get(i).borrower == borrower) {
                loans.remove(i).refile();
            }
        }
    }

    /** Brings a column's index of values up to date with the rows that are on loan. */
    public void catchUp(Column column) {
        for (Loan loan : loans) {
            if (loan.column == column) {
                loan.refile();
            }
        }
    }

    public void open(WriteWatch watch) {
        watches.add(watch);
    }

    public void close(WriteWatch watch) {
        watches.remove(watch);
    }

    public boolean cover(Column column, int table, int row) {
        for (int i = 0; i < watches.size(); i++) {
            if (watches.get(i).covers(column, table, row)) {
                return true;
            }
        }
        return false;
    }
}
