/* Gives this process one core that is $SLOW_CPU times slower, and makes each sync take
 * $SLOW_SYNC seconds longer. Needs no root and sends no signal.
 *
 * The CPU time of all threads is booked, multiplied, on one timeline. A thread waits for that
 * timeline before it sends, syncs or sleeps, and in long work whenever it is far ahead.
 * Pausing more often would be less true: each pause empties the caches, and that is booked too.
 * The pauses' own CPU time is not booked, since a slow computer would not make them. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

#define SECOND 1000000000LL
#define MOMENT (SECOND / 10000)
#define FAR_AHEAD (SECOND / 5)
#define REAL(name) ({ \
    static __typeof__(&name) found; \
    found ? found : (found = dlsym(RTLD_NEXT, #name)); })

extern void *__libc_malloc(size_t);

static double slower = 1, sync_seconds;
static _Atomic int64_t core_free_at;
/* By thread, since the process's clock costs a walk over all its threads. */
static __thread __attribute__((tls_model("initial-exec"))) int64_t booked, booked_at, booked_at_last_sleep;

static int64_t nanoseconds(const struct timespec *time) {
    return time->tv_sec * SECOND + time->tv_nsec;
}

static int64_t read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return nanoseconds(&now);
}

static void sleep_until(int64_t end) {
    struct timespec until = {end / SECOND, end % SECOND};
    while (REAL(clock_nanosleep)(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL) == EINTR) {}
}

/* Books this thread's CPU time so far. Returns when the slow core would be done with it. */
static int64_t book(int64_t now) {
    int64_t total = read_clock(CLOCK_THREAD_CPUTIME_ID), used = total - booked;
    int64_t free_at = core_free_at, end;
    booked = total, booked_at = now;
    do end = (free_at > now - used ? free_at : now - used) + used * slower;
    while (!atomic_compare_exchange_weak(&core_free_at, &free_at, end));
    return end;
}

/* Waits if the slow core is over `lead` behind. Returns the wait. */
static int64_t keep_pace(int64_t lead) {
    if (slower <= 1) return 0;
    int64_t now = read_clock(CLOCK_MONOTONIC);
    if (lead && now - booked_at < MOMENT) return 0; /* the CPU clock is dearer to read */
    int64_t end = book(now);
    if (end - now <= lead) return 0;
    sleep_until(end);
    int64_t pause = read_clock(CLOCK_THREAD_CPUTIME_ID) - booked;
    booked += pause, booked_at_last_sleep += pause;
    return end - now;
}

/* A thread that has barely run is not held up, since the kernel would let it go first. */
static int64_t before_sleeping(void) {
    if (slower <= 1) return 0;
    book(read_clock(CLOCK_MONOTONIC));
    int64_t ran = booked - booked_at_last_sleep;
    booked_at_last_sleep = booked;
    return ran > MOMENT ? keep_pace(0) : 0;
}

static void wait_for_the_card(void) {
    keep_pace(0);
    sleep_until(read_clock(CLOCK_MONOTONIC) + sync_seconds * SECOND);
}

__attribute__((constructor)) static void begin(void) {
    sleep_until(0); /* dlsym allocates, so it must not be first called from malloc */
    booked = read_clock(CLOCK_THREAD_CPUTIME_ID);
    if (getenv("SLOW_SYNC")) sync_seconds = atof(getenv("SLOW_SYNC"));
    if (getenv("SLOW_CPU")) slower = atof(getenv("SLOW_CPU"));
}

void *malloc(size_t size) { return keep_pace(FAR_AHEAD), __libc_malloc(size); }
int fsync(int file) { return wait_for_the_card(), REAL(fsync)(file); }
int fdatasync(int file) { return wait_for_the_card(), REAL(fdatasync)(file); }

/* Python takes a lock before and after each call to the outside. */
int pthread_mutex_lock(pthread_mutex_t *lock) {
    return keep_pace(FAR_AHEAD), REAL(pthread_mutex_lock)(lock);
}

ssize_t send(int to, const void *bytes, size_t count, int flags) {
    return keep_pace(0), REAL(send)(to, bytes, count, flags);
}

/* Or a server's loop would run on, and be booked for it, while a sender waits above. */
int poll(struct pollfd *files, nfds_t count, int timeout) {
    return keep_pace(0), REAL(poll)(files, count, timeout);
}

/* Or what a thread did last would be booked only when it next has work. */
int sem_wait(sem_t *semaphore) {
    if (slower > 1) book(read_clock(CLOCK_MONOTONIC));
    return REAL(sem_wait)(semaphore);
}

int sem_clockwait(sem_t *semaphore, clockid_t clock, const struct timespec *until) {
    return before_sleeping(), REAL(sem_clockwait)(semaphore, clock, until);
}

int sem_timedwait(sem_t *semaphore, const struct timespec *until) {
    return before_sleeping(), REAL(sem_timedwait)(semaphore, until);
}

int clock_nanosleep(clockid_t clock, int flags, const struct timespec *time, struct timespec *left) {
    int64_t waited = before_sleeping();
    int64_t end = nanoseconds(time) + (flags & TIMER_ABSTIME ? waited : 0);
    return REAL(clock_nanosleep)(clock, flags, &(struct timespec){end / SECOND, end % SECOND}, left);
}
