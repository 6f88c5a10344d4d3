// Process 1 of every sandbox: `init SOCKET COMMAND...`. It opens the network gate's ports, runs the command and watches
// the limits. When it exits, the kernel ends every other process there. It uses libc alone, so that it starts at once.

#include "sandbox/init/messages.h"
#include "sandbox/init/usage.h"

#include <cerrno>
#include <csignal>
#include <ctime>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <tuple>
#include <unistd.h>

namespace cadre::init {

namespace {

constexpr int watchMilliseconds = 200;

void require(bool done, const char *step)
{
    if (!done) {
        perror(step);
        _exit(1);
    }
}

void tell(int cadre, Report report, int descriptor = -1)
{
    iovec bytes{&report, sizeof report};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof descriptor)> attached{};
    msghdr message{};
    message.msg_iov = &bytes;
    message.msg_iovlen = 1;
    if (descriptor >= 0) {
        message.msg_control = attached.data();
        message.msg_controllen = attached.size();
        cmsghdr *header = CMSG_FIRSTHDR(&message);
        header->cmsg_level = SOL_SOCKET;
        header->cmsg_type = SCM_RIGHTS;
        header->cmsg_len = CMSG_LEN(sizeof descriptor);
        memcpy(CMSG_DATA(header), &descriptor, sizeof descriptor);
    }
    require(sendmsg(cadre, &message, MSG_NOSIGNAL) >= 0, "report");
}

// A socket stays in the network namespace where it was made, so Cadre can accept on it from outside.
void openListeners(int cadre, const Settings &settings)
{
    for (int index = 0; index < settings.listenerCount; ++index) {
        const Address &address = settings.listeners[index];
        const int listener = socket(address.any.sa_family, SOCK_STREAM, 0);
        require(listener >= 0 && bind(listener, &address.any, sizeof address) == 0 && listen(listener, SOMAXCONN) == 0,
                "listen");
        tell(cadre, {Report::Kind::Listening, index}, listener);
        close(listener);
    }
}

// False once Cadre has closed the socket.
bool lend(int cadre)
{
    Loan loan{};
    if (read(cadre, &loan, sizeof loan) != sizeof loan)
        return false;
    const int lent = loan == Loan::Socket4 || loan == Loan::Socket6
                         ? socket(loan == Loan::Socket4 ? AF_INET : AF_INET6, SOCK_STREAM | SOCK_NONBLOCK, 0)
                         : open(loan == Loan::Table4 ? "/proc/net/tcp" : "/proc/net/tcp6", O_RDONLY);
    tell(cadre, {Report::Kind::Lent}, lent);
    close(lent);
    return true;
}

// Between two looks at the limits, these keep a runaway from taking the machine down.
void setBackstops(const Settings &settings)
{
    if (FILE *score = fopen("/proc/self/oom_score_adj", "we")) {
        fputs("500", score);
        fclose(score);
    }
    const rlim_t threads = 4096 + 4 * static_cast<rlim_t>(settings.processes);
    const rlimit tasks{threads, threads};
    setrlimit(RLIMIT_NPROC, &tasks); // fails only where the user's own limit is lower
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CORE, &noCore);
}

// Only a new session leaves a terminal behind. Where there is none, Cadre's session is kept: the kernel shares the
// cores between sessions first, so with one for each sandbox, the user's windows would get a small share.
bool moveToBackground()
{
    constexpr int niceness = 5;
    std::ignore = nice(niceness);
    const bool hasNoTerminal = open("/dev/tty", O_RDONLY | O_NONBLOCK | O_CLOEXEC) < 0 && errno == ENXIO;
    return hasNoTerminal ? setpgid(0, 0) == 0 : setsid() > 0;
}

[[noreturn]] void becomeCommand(int cadre, const Settings &settings, char **command)
{
    // Out of Cadre's process group, which `kill 0` would reach.
    require(settings.terminal ? setpgid(0, 0) == 0 && tcsetpgrp(STDIN_FILENO, getpid()) == 0 : moveToBackground(),
            "session");
    dup2(settings.errorStream, STDERR_FILENO);
    for (int number = 1; number < NSIG; ++number)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    execvp(command[0], command);
    tell(cadre, {Report::Kind::NotExecuted, errno});
    _exit(127);
}

// Collects every process that has ended, and says so when the command is among them.
Report reap(pid_t command)
{
    int status = 0;
    for (pid_t child = 0; (child = waitpid(-1, &status, WNOHANG | WUNTRACED)) > 0;) {
        if (child != command)
            continue;
        if (WIFEXITED(status))
            return {Report::Kind::Exited, WEXITSTATUS(status)};
        if (WIFSIGNALED(status))
            return {Report::Kind::Killed, WTERMSIG(status)};
        if (WSTOPSIG(status) == SIGTSTP) // no shell outside could bring it back
            kill(-command, SIGCONT);
    }
    return {};
}

long nowMilliseconds()
{
    timespec time{};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

Report supervise(int cadre, int childEvents, pid_t command, const Settings &settings)
{
    for (long lastLook = nowMilliseconds();;) {
        std::array<pollfd, 2> events{{{cadre, POLLIN, 0}, {childEvents, POLLIN, 0}}};
        poll(events.data(), events.size(), watchMilliseconds);
        if (events[0].revents && !lend(cadre))
            return {Report::Kind::Killed, SIGKILL};
        signalfd_siginfo event{};
        if (read(childEvents, &event, sizeof event) > 0) {
            if (const Report end = reap(command); end.kind != Report::Kind::None)
                return end;
        }
        if (nowMilliseconds() - lastLook < watchMilliseconds)
            continue;
        if (hasMoreProcessesThan(settings.processes))
            return {Report::Kind::TooManyProcesses, settings.processes};
        if (usesMoreMemoryThan(settings.memoryMiB))
            return {Report::Kind::TooMuchMemory, settings.memoryMiB};
        lastLook = nowMilliseconds();
    }
}

void run(int cadre, char **command)
{
    Settings settings;
    require(read(cadre, &settings, sizeof settings) == sizeof settings, "settings");
    forEachNumber("/proc/self/fd", [](int descriptor) {
        if (descriptor > STDERR_FILENO)
            fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    });
    openListeners(cadre, settings);
    setBackstops(settings);
    require(prctl(PR_SET_DUMPABLE, 0) == 0, "prctl"); // the command may neither trace it nor take its socket

    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGCHLD);
    const int childEvents = signalfd(-1, &blocked, SFD_CLOEXEC | SFD_NONBLOCK);
    sigaddset(&blocked, SIGTTOU);
    require(childEvents >= 0 && sigprocmask(SIG_BLOCK, &blocked, nullptr) == 0, "signals");
    const pid_t child = fork();
    require(child >= 0, "fork");
    if (child == 0)
        becomeCommand(cadre, settings, command);
    close(STDIN_FILENO);
    tell(cadre, supervise(cadre, childEvents, child, settings));
}

} // namespace

} // namespace cadre::init

int main(int count, char **arguments)
{
    if (count < 3)
        return 2;
    cadre::init::run(static_cast<int>(strtol(arguments[1], nullptr, 10)), arguments + 2);
    return 0;
}
