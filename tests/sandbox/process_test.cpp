#include "sandbox/confinement.h"
#include "sandbox/remedy.h"
#include "support/other_user.h"

#include <QDir>
#include <QProcess>

#include <atomic>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

using namespace cadre;
using namespace cadre::testing;

namespace {

// Every process of this script holds a lock on /shared/alive, and is as hard to end as it can be.
constexpr auto stubbornTree = "exec 9>/shared/alive; flock 9; trap '' TERM HUP INT;"
                              "(setsid sh -c 'sleep 600 & sleep 600' >/dev/null 2>&1 &); echo ready;";

Launch sharingLaunch(const QString &folder, const QString &script)
{
    Launch launch = shellLaunch(script);
    launch.mounts = {{Mount::Kind::Writable, folder, u"/shared"_s}};
    return launch;
}

bool treeLives(const QString &folder)
{
    QFile lock(folder + "/alive");
    return !lock.open(QFile::ReadOnly) || flock(lock.handle(), LOCK_EX | LOCK_NB) != 0;
}

std::atomic<time_t> secondsAsleep = 0;

// This program's other part: something that starts a sandbox on its own streams.
int runInherited(const QString &folder, const QString &script)
{
    ConfinedProcess process(sharingLaunch(folder, script), ConfinedProcess::Streams::Inherited);
    QObject::connect(&process, &ConfinedProcess::ended,
                     [](const ProcessEnd &end) { QCoreApplication::exit(end.exitCode); });
    process.start();
    return QCoreApplication::exec();
}

} // namespace

// In place of the C library's, for Qt too. After a machine's sleep, the time of day and the time since boot have run
// on. NOLINTNEXTLINE(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
extern "C" __attribute__((visibility("default"))) int clock_gettime(clockid_t clock, timespec *now) noexcept
{
    const long result = syscall(SYS_clock_gettime, clock, now);
    if (result == 0 && (clock == CLOCK_REALTIME || clock == CLOCK_BOOTTIME))
        now->tv_sec += secondsAsleep;
    return static_cast<int>(result);
}

class ProcessTest : public QObject
{
    Q_OBJECT

    std::optional<Scratch> m_scratch;

    void writeProgram(const QString &relative, const QByteArray &text)
    {
        m_scratch->write(relative, text);
        m_scratch->shell({}, "chmod +x '" + relative + u'\'');
    }

private Q_SLOTS:
    void init() { m_scratch.emplace(); }
    void cleanup() { m_scratch.reset(); }

    void passesStreamsAndTheExitCode()
    {
        const Watched seen = watch(shellLaunch("cat; echo wrong >&2; exit 3"), {}, "héllo");
        QCOMPARE(seen.output, "héllo");
        QCOMPARE(seen.errors, "wrong\n");
        QCOMPARE(seen.end.outcome, Outcome::Failed);
        QCOMPARE(seen.end.exitCode, 3);

        const QByteArray large(3 << 20, 'x');
        const ProgramResult result = must(runConfined(shellLaunch("cat; echo wrong >&2; exit 139"), large));
        QCOMPARE(result.output, large);
        QCOMPARE(result.errorOutput, "wrong");
        QCOMPARE(result.exitCode, 139);
    }

    void namesEachEnding()
    {
        QCOMPARE(watch(shellLaunch("true")).end.outcome, Outcome::Succeeded);
        QCOMPARE(watch(shellLaunch("kill -SEGV $$")).end.outcome, Outcome::Crashed);
        Launch launch = shellLaunch({});
        launch.command = QStringList{"no-such-program"};
        QCOMPARE(watch(launch).end.outcome, Outcome::NotStarted);
        VERIFY_CONTAINS(said(launch), "Cannot run no-such-program");
        launch = shellLaunch("true");
        launch.folder = "/nowhere";
        VERIFY_CONTAINS(errorOf(runConfined(launch)), "/nowhere");
        VERIFY_CONTAINS(said(sharingLaunch(m_scratch->path("gone"), "true")), "gone cannot be shown");
    }

    void aVariableCannotAddAnArgument()
    {
        Launch launch = shellLaunch("ls /shared");
        launch.variables["A"] = QStringList{"a", "--bind", m_scratch->path(), "/shared"}.join(QChar(0));
        VERIFY_CONTAINS(said(launch), "NUL character");
    }

    void theTreeIsGoneWhenItEnds()
    {
        QProcess bystander; // in this process's group
        bystander.start("sh", {"-c", "read -r word; echo $word"});
        const QString folder = m_scratch->path();
        QCOMPARE(said(sharingLaunch(folder, stubbornTree)), "ready");
        QVERIFY(!treeLives(folder));

        const Watched stopped =
            watch(sharingLaunch(folder, stubbornTree + "kill -STOP 1; sleep 600"_L1), [&](auto &process) {
                QVERIFY(treeLives(folder));
                process.stop();
            });
        QCOMPARE(stopped.end.outcome, Outcome::Cancelled);
        QVERIFY(!treeLives(folder));
        bystander.write("unharmed\n");
        QVERIFY(bystander.waitForFinished(60'000));
        QCOMPARE(bystander.readAll(), "unharmed\n");
    }

    void theTreeDiesWithItsStarter()
    {
        QProcess starter;
        starter.start(QCoreApplication::applicationFilePath(),
                      {"--inherit", m_scratch->path(), stubbornTree + "sleep 600"_L1});
        QVERIFY(starter.waitForReadyRead(60'000));
        QVERIFY(treeLives(m_scratch->path()));
        starter.kill();
        starter.waitForFinished();
        QTRY_VERIFY_WITH_TIMEOUT(!treeLives(m_scratch->path()), 30'000);
    }

    void itsSignalsReachNobodyOutside()
    {
        // In a session of its own, the starter is all that a fault could hit.
        const QString starter = "setsid -w '" + QCoreApplication::applicationFilePath() + "' --inherit \"$PWD\" ";
        QCOMPARE(m_scratch->shell({}, starter + "'trap \"\" USR1; kill -USR1 0; exit 7' || echo $?"), "7");
    }

    void aTerminalGivesJobControlButTakesNoTypedInput()
    {
        // The job lasts until it has the terminal, since fg refuses one that has ended.
        m_scratch->write("inside.sh", "set -m; perl -MPOSIX=tcgetpgrp -e 'for (1..3000) { "
                                      "last if tcgetpgrp(0) == getpgrp(); select(undef, undef, undef, 0.01) }' & "
                                      "fg >/dev/null && echo jobs work\n"
                                      "perl -e 'my $key = \"x\"; print ioctl(STDIN, 0x5412, $key) ? \"typed\" : $!'\n");
        m_scratch->write("outside.sh", "\"$1\" --inherit \"$PWD\" 'exec bash --norc -i /shared/inside.sh'\n"
                                       "stty sane && echo ' and it is back'\n");
        const QString seen = m_scratch->shell({}, "script -qec \"sh outside.sh '"
                                                      + QCoreApplication::applicationFilePath() + "'\" /dev/null");
        VERIFY_CONTAINS(seen, "jobs work");
        VERIFY_CONTAINS(seen, "Operation not permitted and it is back");
    }

    void aTerminalThatWasNotGivenIsOutOfReach()
    {
        m_scratch->write("outside.sh", "\"$1\" --inherit \"$PWD\" 'echo seized >/dev/tty' </dev/null 2>&1 | cat\n");
        const QString seen = m_scratch->shell({}, "script -qec \"sh outside.sh '"
                                                      + QCoreApplication::applicationFilePath() + "'\" /dev/null");
        VERIFY_CONTAINS(seen, "/dev/tty: No such device or address");
    }

    void limitsTime()
    {
        Launch launch = shellLaunch("while echo busy; do sleep 0.1; done");
        launch.timeLimit = std::chrono::seconds(1);
        QCOMPARE(watch(launch).end.outcome, Outcome::TimedOut);
        VERIFY_CONTAINS(errorOf(runConfined(launch)), "time limit of 1 second.");
    }

    void limitsSilenceUnlessAToolRuns()
    {
        Launch launch = shellLaunch("sleep 600");
        launch.limits.silenceSeconds = 1;
        QCOMPARE(watch(launch).end.outcome, Outcome::Stalled);

        launch.command.last() = "sleep 1.5";
        ConfinedProcess process(launch);
        std::optional<Outcome> outcome;
        connect(&process, &ConfinedProcess::ended, [&](const ProcessEnd &end) { outcome = end.outcome; });
        process.start();
        process.setSilenceExpected(true);
        QTRY_COMPARE_WITH_TIMEOUT(outcome, Outcome::Succeeded, 60'000);
    }

    void timeAsleepCountsTowardsNoLimit()
    {
        Launch launch = shellLaunch("echo before; sleep 0.5; echo after");
        launch.timeLimit = std::chrono::hours(1);
        const auto began = std::chrono::system_clock::now();
        const Watched seen = watch(launch, [](auto &) { secondsAsleep = 28'800; });
        const auto passed = std::chrono::system_clock::now() - began;
        secondsAsleep = 0;
        QVERIFY(passed >= std::chrono::hours(8));
        QCOMPARE(seen.end.outcome, Outcome::Succeeded);
    }

    void limitsProcesses()
    {
        Launch launch = shellLaunch("for i in {1..30}; do sleep 600 & done; wait");
        launch.limits.processes = 20;
        QCOMPARE(watch(launch).end.outcome, Outcome::OverLimit);
        launch.command.last() = "for i in {1..10}; do sleep 0.5 & done; wait";
        QCOMPARE(said(launch), "");
    }

    void limitsMemory_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("expected");
        const QString over = "It used more than the limit of 64 MiB of memory.";
        QTest::newRow("in all") << "for i in 1 2 3 4; do perl -e 'vec($a, 25e6, 8) = 1; sleep 600' & done; wait"
                                << over;
        QTest::newRow("as files") << "head -c 100M /dev/zero >/tmp/big; sleep 600" << over;
        QTest::newRow("shared by forks") << "perl -e 'vec($a, 25e6, 8) = 1; fork; fork; sleep 1'" << "";
    }

    void limitsMemory()
    {
        QFETCH(QString, script);
        Launch launch = shellLaunch(script);
        launch.limits.memoryMiB = 64;
        QTEST(said(launch), "expected");
    }

    void holdsNoPrivilegeAndCannotUndoAMount()
    {
        m_scratch->write("files/kept", "before");
        Launch launch =
            shellLaunch("exec 2>/dev/null; umount /files; mount -o remount,rw,bind /files; echo after >/files/kept;"
                        "unshare -rm sh -c 'mount -o remount,rw,bind /files; echo after >/files/kept';"
                        "grep -E '^(CapEff|CapBnd|NoNewPrivs|Seccomp):' /proc/self/status | cut -f2; id -un");
        launch.mounts = {{Mount::Kind::ReadOnly, m_scratch->path("files"), "/files"}};
        QCOMPARE(said(launch), "0000000000000000\n0000000000000000\n1\n2\nagent");
        QCOMPARE(m_scratch->read("files/kept"), "before");
    }

    void callsThatReachPastNamespacesAreRefused()
    {
        constexpr qint64 highHalf = 1LL << 32; // which the kernel ignores
        constexpr qint64 x32 = 1 << 30;
        const QList<std::array<qint64, 4>> calls{{SYS_ioctl, 0, TIOCLINUX, EPERM},
                                                 {SYS_ioctl, 0, highHalf + TIOCSTI, EPERM},
                                                 {SYS_socket, AF_VSOCK, SOCK_STREAM, EAFNOSUPPORT},
                                                 {SYS_socket, highHalf + AF_VSOCK, SOCK_STREAM, EAFNOSUPPORT},
                                                 {SYS_socket, AF_NETLINK, SOCK_RAW, 0},
                                                 {SYS_add_key, 0, 0, ENOSYS},
                                                 {SYS_request_key, 0, 0, ENOSYS},
                                                 {SYS_keyctl, 0, 0, ENOSYS},
                                                 {SYS_syslog, 0, 0, ENOSYS},
                                                 {SYS_io_uring_setup, 0, 0, ENOSYS},
                                                 {x32 + SYS_getpid, 0, 0, ENOSYS}};
        QString script;
        QStringList errors;
        for (const auto &[call, first, second, error] : calls) {
            script += u"say syscall(%1, %2, %3, 0) < 0 ? $! + 0 : 0;"_s.arg(call).arg(first).arg(second);
            errors << QString::number(error);
        }
        QCOMPARE(said(shellLaunch("perl -E '" + script + u'\'')), errors.join(u'\n'));
    }

    void seesNothingElseOfTheMachine()
    {
        m_scratch->write("home/.ssh/id", "secret");
        QFile inherited(m_scratch->path("home/.ssh/id"));
        QVERIFY(inherited.open(QFile::ReadOnly));
        const int leaked = dup(inherited.handle());
        const QString script = "exec 2>/dev/null; cat %1 /proc/*/root%1 /proc/self/fd/%2 /proc/1/fd/%2 /etc/shadow;"
                               "ls -A /home /run /tmp | xargs; echo /proc/[0-9]*; mkdir /new /etc/new || echo sealed";
        QCOMPARE(said(shellLaunch(script.arg(inherited.fileName()).arg(leaked))),
                 "/home: agent /run: cadre-init /tmp:\n/proc/1 /proc/2\nsealed");
        close(leaked);
    }

    void theEnvironmentIsAnAllowList()
    {
        Launch launch = shellLaunch("env; cat /proc/*/environ 2>/dev/null | tr '\\0' '\\n'");
        for (const char *name : {"AWS_SECRET_ACCESS_KEY", "DISPLAY", "SSH_AUTH_SOCK", "DBUS_SESSION_BUS_ADDRESS",
                                 "CLAUDECODE", "GIT_DIR", "LD_LIBRARY_PATH", "HTTPS_PROXY"})
            launch.host[name] = "withheld";
        launch.host["PIP_INDEX_URL"] = "https://me:withheld@packages.test/simple";
        launch.host["GOPROXY"] = "https://packages.test";
        launch.host["LC_TIME"] = "C";
        launch.variables["CADRE_AGENT"] = "max";
        const QString seen = watch(launch).output;
        QVERIFY2(!seen.contains("withheld"), qPrintable(seen));
        for (const char *line :
             {"LC_TIME=C\n", "GOPROXY=https://packages.test\n", "CADRE_AGENT=max\n", "HOME=/home/agent\n"})
            VERIFY_CONTAINS(seen, QString(line));
    }

    void homeAndCachePersistOnlyWhereAsked()
    {
        Launch launch = shellLaunch("echo x | tee -a ~/notes $XDG_CACHE_HOME/kept /tmp/gone >/dev/null;"
                                    "cat ~/notes /cache/kept /tmp/gone | wc -l");
        QCOMPARE(said(launch), "3");
        QCOMPARE(said(launch), "3");
        launch.home = m_scratch->path("homes/max");
        launch.cache = m_scratch->path("caches/max");
        QCOMPARE(said(launch), "3");
        QCOMPARE(said(launch), "5");
    }

    void toolchainsComeReadOnlyAndWithoutCredentials()
    {
        const QStringList programs{".cargo/bin/cadre-cargo", ".nvm/versions/node/v20.1.0/bin/cadre-node",
                                   ".pyenv/shims/cadre-python", ".local/bin/cadre-local", "sdk/bin/cadre-sdk"};
        for (const QString &program : programs)
            writeProgram("home/" + program, "#!/bin/sh\necho ${0##*-}; echo changed 2>/dev/null >>$0 || true\n");
        for (const char *file : {".cargo/credentials.toml", ".cargo/config.toml", ".nvm/.npmrc",
                                 ".local/share/keyrings/a", "sdk/token", "Documents/diary", ".netrc"})
            m_scratch->write("home/"_L1 + QLatin1String(file), "secret");
        m_scratch->write("home/.npmrc", "registry=https://packages.test/\r\n//packages.test/:_authToken=secret\r\n"
                                        "@shop:registry=https://me:secret@packages.test/\r\n");
        const QString home = m_scratch->path("home");
        Launch launch = shellLaunch("cadre-cargo; cadre-node; cadre-python; cadre-local; cadre-sdk; grep -r secret "
                                    + home + " /etc/npmrc; tail -1 /etc/npmrc");
        launch.host["PATH"] += u':' + home + "/sdk/bin:" + home + u':' + home + "/Documents:.";
        QCOMPARE(said(launch), "cargo\nnode\npython\nlocal\nsdk\nregistry=https://packages.test/");
        for (const QString &program : programs)
            QVERIFY(!m_scratch->read("home/" + program).endsWith("changed\n"));
    }

    void cargoKeepsItsMirrorAndLosesItsToken()
    {
        m_scratch->write("home/.cargo/config.toml", "[source.crates-io]\nreplace-with = 'ours'\n[registries.ours]\n"
                                                    "index = 'sparse+https://packages.test/'\ntoken = 'secret'\n");
        QCOMPARE(said(shellLaunch("tail -3 /.cargo/config.toml")),
                 "replace-with = 'ours'\n[registries.ours]\nindex = 'sparse+https://packages.test/'");
    }

    void aHomeUnderUsrIsHiddenToo()
    {
        Launch launch = shellLaunch("ls -A /usr/include/linux | wc -l");
        QVERIFY(said(launch) != "0");
        launch.host["HOME"] = "/usr/include/linux";
        QCOMPARE(said(launch), "0");
    }

    void aWideMountStillHidesProjectsKeysAndCadresData()
    {
        for (const char *file : {"home/.ssh/id", "home/.netrc", "home/shop/main.c", "home/shop/bin/tool",
                                 "data/cadre/log", "config/cadre/config.yaml"})
            m_scratch->write(file, "secret");
        m_scratch->write("home/models/weights", "shown");
        m_scratch->shell({}, "ln -s . alias");
        Launch launch = shellLaunch("cd " + m_scratch->path()
                                    + "/alias; grep -rhs -e secret -e shown . ..;"
                                      "touch home/shop/new 2>/dev/null || echo sealed");
        launch.host["PATH"] += u':' + m_scratch->path("home/shop/bin");
        launch.mounts = {{Mount::Kind::ReadOnly, m_scratch->path("alias"), m_scratch->path("alias")}};
        launch.hidden = {m_scratch->path("alias/home/shop")};
        QCOMPARE(said(launch), "shown\nshown\nsealed");
    }

    void aLinkLeftAtAMountPointIsNotFollowed()
    {
        m_scratch->write("login", "token");
        m_scratch->shell({}, "mkdir -p homes/max outside; ln -s /oldroot$PWD/outside homes/max/.cli");
        Launch launch = shellLaunch("true");
        launch.home = m_scratch->path("homes/max");
        launch.mounts = {{Mount::Kind::Writable, m_scratch->path("login"), "/home/agent/.cli/login"}};
        VERIFY_CONTAINS(said(launch), "homes/max/.cli is in the way");
        QVERIFY(QDir(m_scratch->path("outside")).isEmpty());
    }

    void findsAnNvmScriptAndItsOwnNodeFromABarePath()
    {
        for (const QString &version : QStringList{"v9.0.0", "v20.1.0", "v22.0.0"}) {
            const QString prefix = "home/.nvm/versions/node/" + version;
            writeProgram(prefix + "/bin/node",
                         "#!/bin/sh\necho " + version.toUtf8() + "; cat $(dirname $(realpath $1))/data\n");
            writeProgram(prefix + "/lib/node_modules/cli/main.js", "#!/usr/bin/env -S node\n");
            m_scratch->write(prefix + "/lib/node_modules/cli/data", "its package");
            m_scratch->shell(prefix, "ln -s ../lib/node_modules/cli/main.js bin/some-cli");
        }
        const auto run = [] {
            Launch launch = shellLaunch({});
            launch.command = QStringList{must(bringProgram(launch, "some-cli"))};
            return said(launch);
        };
        QCOMPARE(run(), "v22.0.0\nits package");
        m_scratch->write("home/.nvm/alias/default", "20\n");
        QCOMPARE(run(), "v20.1.0\nits package");
    }

    void bringsAProgramWithoutItsNeighbours()
    {
        writeProgram("home/tools/agent.sh", "#!/bin/sh\nls " + m_scratch->path("home/tools").toUtf8() + '\n');
        m_scratch->write("home/tools/diary", "secret");
        m_scratch->shell("home", "ln -s tools/agent.sh second; ln -s second first");
        Launch launch = shellLaunch({});
        launch.hidden = {m_scratch->path("home/tools")};
        launch.command = QStringList{must(bringProgram(launch, m_scratch->path("home/first")))};
        QCOMPARE(said(launch), "agent.sh");

        VERIFY_CONTAINS(errorOf(bringProgram(launch, "no-such-cli")), "no-such-cli was not found in /usr/bin, /bin");
        writeProgram("odd", "#!/usr/bin/env no-such-language\n");
        VERIFY_CONTAINS(errorOf(bringProgram(launch, m_scratch->path("odd"))), "odd needs no-such-language");
    }

    void nothingRunsWithoutASandbox()
    {
        QCOMPARE(errorOf(trySandbox(currentEnvironment())), "");
        Launch launch = shellLaunch("touch " + m_scratch->path("ran"));
        launch.host["PATH"] = m_scratch->path("bin");
        QCOMPARE(trySandbox(launch.host).error().kind, ErrorKind::NoSandbox);
        VERIFY_CONTAINS(said(launch), "(bwrap), which makes the sandbox, is not on the PATH");

        writeProgram("bin/bwrap", "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1\n");
        VERIFY_CONTAINS(errorOf(trySandbox(launch.host)), "uid map: Permission denied");
        writeProgram("bin/bwrap", "#!/bin/sh\n");
        QCOMPARE(watch(launch).end.outcome, Outcome::NotStarted);
        QVERIFY(!QFile::exists(m_scratch->path("ran")));
    }

    void namesTheFixForThisMachine_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("fix");
        QTest::newRow("Ubuntu 24.04") << "proc/sys/kernel/apparmor_restrict_unprivileged_userns" << "1\n"_ba
                                      << "apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict";
        QTest::newRow("Docker") << ".dockerenv" << ""_ba << "--security-opt seccomp=unconfined";
        QTest::newRow("Podman") << "run/.containerenv" << ""_ba << "unmask=ALL";
        QTest::newRow("turned off") << "proc/sys/user/max_user_namespaces" << "0\n"_ba << "user.max_user_namespaces=";
        QTest::newRow("hardened") << "proc/sys/kernel/unprivileged_userns_clone" << "0\n"_ba << "userns_clone=1";
    }

    void namesTheFixForThisMachine()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, content);
        QFETCH(QString, fix);
        m_scratch->write(file, content);
        for (const char *complaint : {"bwrap: setting up uid map: Permission denied",
                                      "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted",
                                      "bwrap: No permissions to create new namespace"})
            VERIFY_CONTAINS(brokenSandbox(complaint, m_scratch->path()).fix, fix);
        QCOMPARE(brokenSandbox("bwrap: Can't chdir to /x: No such file or directory", m_scratch->path()).fix, "");
    }

    void allHoldsForTheOtherUser() { QCOMPARE(rerunAsOtherUser(*this, *m_scratch), ""); }
};

int main(int count, char **arguments)
{
    const QCoreApplication application(count, arguments);
    if (const QStringList words = QCoreApplication::arguments(); words.value(1) == "--inherit")
        return runInherited(words.at(2), words.at(3));
    ProcessTest test;
    return QTest::qExec(&test, count, arguments);
}

#include "process_test.moc"
