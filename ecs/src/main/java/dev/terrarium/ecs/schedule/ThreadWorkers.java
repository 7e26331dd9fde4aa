package dev.terrarium.ecs.schedule;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Shares tasks between the calling thread and a pool. Each thread takes the next task that nobody has. */
public final class ThreadWorkers implements Workers {
    private static final int IDLE_SECONDS = 2;
    // Waking a parked thread takes about this long, so spinning for less is the cheaper way to wait.
    private static final long SPIN_NANOS = 100_000;

    private final int count;
    private final ThreadPoolExecutor pool;

    public ThreadWorkers(int count) {
        this.count = count;
        AtomicInteger made = new AtomicInteger();
        pool = new ThreadPoolExecutor(
                count - 1, count - 1, IDLE_SECONDS, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                    Thread thread = new Thread(work, "terrarium-worker-" + made.incrementAndGet());
                    thread.setDaemon(true);
                    return thread;
                });
        pool.allowCoreThreadTimeOut(true);
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public void runAll(List<? extends Runnable> pinned, List<? extends Runnable> shared) {
        // A helper may wake after the job is over, so the job keeps its own tasks and counter.
        Runnable[] tasks = shared.toArray(new Runnable[0]);
        AtomicInteger next = new AtomicInteger();
        CountDownLatch unfinished = new CountDownLatch(tasks.length);
        Runnable help = () -> {
            for (int task = next.getAndIncrement(); task < tasks.length; task = next.getAndIncrement()) {
                try {
                    tasks[task].run();
                } finally {
                    unfinished.countDown();
                }
            }
        };
        int helpers = Math.min(count - 1, pinned.isEmpty() ? tasks.length - 1 : tasks.length);
        for (int i = 0; i < helpers; i++) {
            pool.execute(help);
        }
        pinned.forEach(Runnable::run);
        help.run();
        await(unfinished);
    }

    // Returning early would leave other threads writing to the world, so an interrupt is passed on and not obeyed.
    private static void await(CountDownLatch unfinished) {
        long start = System.nanoTime();
        boolean interrupted = false;
        while (unfinished.getCount() > 0) {
            if (System.nanoTime() - start < SPIN_NANOS) {
                Thread.onSpinWait();
                continue;
            }
            try {
                unfinished.await();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
