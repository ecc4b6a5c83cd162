package framewalk.task;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Lets parallel work share the memory: what runs out of it is tried again while the rest waits. */
public final class MemoryTurns {
  private final ReadWriteLock turns = new ReentrantReadWriteLock();

  /** {@code ranOut} tells from a result that the memory was too little. */
  public <T> T run(Supplier<T> work, Predicate<T> ranOut) {
    T result = holding(turns.readLock(), work);
    return ranOut.test(result) ? holding(turns.writeLock(), work) : result;
  }

  private static <T> T holding(Lock lock, Supplier<T> work) {
    lock.lock();
    try {
      return work.get();
    } finally {
      lock.unlock();
    }
  }
}
