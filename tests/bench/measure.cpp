#include "bench/measure.h"

#include "support/testing.h"
#include "system/files.h"

#include <QElapsedTimer>
#include <QLocale>
#include <QTemporaryFile>

#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cadre::bench {

using testing::must;

namespace {

QByteArray procFile(qint64 process, const char *name)
{
    return must(readFile(u"/proc/%1/%2"_s.arg(process).arg(QLatin1String(name))));
}

double mibAfter(const QByteArray &label, const QByteArray &text)
{
    const qsizetype found = text.indexOf('\n' + label);
    if (found < 0)
        must<void>(fail("/proc has no " + QString::fromLatin1(label)));
    return text.mid(found + 1 + label.size(), 40).simplified().split(' ').first().toDouble() / 1024;
}

} // namespace

bool isLarge()
{
    return QCoreApplication::arguments().contains("--large"_L1);
}

QList<double> scales(Tenfold tenfold)
{
    return tenfold == Tenfold::Quick || isLarge() ? QList<double>{0.1, 1, 10} : QList<double>{0.1, 1};
}

double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double medianOf(int repeats, const std::function<double()> &sample)
{
    sample();
    std::vector<double> samples(repeats);
    std::ranges::generate(samples, sample);
    std::ranges::sort(samples);
    return samples[samples.size() / 2];
}

double medianTimeOf(const std::function<void()> &work, int repeats)
{
    return medianOf(repeats, [&] { return millisecondsOf(work); });
}

double medianTimeOf(const QStringList &command, int repeats)
{
    return medianTimeOf([&] { outputOf(command); }, repeats);
}

Ended runToEnd(const QStringList &command)
{
    QByteArrayList words;
    for (const QString &word : command)
        words << word.toLocal8Bit();
    std::vector<char *> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](QByteArray &word) { return word.data(); });
    QTemporaryFile output;
    QTemporaryFile errors;
    if (!output.open() || !errors.open())
        must<void>(fail(u"There is no room for a temporary file."_s));

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&streams, output.handle(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&streams, errors.handle(), STDERR_FILENO);
    pid_t child = 0;
    const int cause = posix_spawnp(&child, arguments.front(), &streams, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    if (cause != 0)
        return {.errors = qt_error_string(cause).toUtf8()};
    int status = -1;
    rusage usage{};
    while (wait4(child, &status, 0, &usage) < 0 && errno == EINTR) {
    }
    output.reset();
    errors.reset();
    return {status == 0, output.readAll(), errors.readAll(), static_cast<double>(usage.ru_maxrss) / 1024};
}

QByteArray outputOf(const QStringList &command)
{
    const Ended ended = runToEnd(command);
    if (!ended.succeeded)
        must<void>(fail(command.join(u' ') + " failed: " + QString::fromUtf8(ended.output + ended.errors)));
    return ended.output;
}

double proportionalMiBOf(qint64 process)
{
    return mibAfter("Pss:", procFile(process, "smaps_rollup"));
}

double peakMiBOf(qint64 process)
{
    return mibAfter("VmHWM:", procFile(process, "status"));
}

double diskMiBOf(const QString &folder)
{
    return outputOf({"du", "-sk", folder}).split('\t').first().toDouble() / 1024;
}

Resident::Resident(const QStringList &command)
{
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    // A benchmark that fails runs no destructor.
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    m_process.start(command.first(), command.mid(1));
    if (!m_process.waitForStarted())
        must<void>(fail(command.first() + ": " + m_process.errorString()));
}

Resident::~Resident()
{
    m_process.kill();
    m_process.waitForFinished();
}

void Resident::waitForOutput(const QByteArray &text)
{
    for (QByteArray output; !output.contains(text); output += m_process.readAll()) {
        if (!m_process.waitForReadyRead())
            must<void>(fail(m_process.program() + " did not get ready: " + QString::fromUtf8(output)));
    }
}

QByteArray Resident::takeOutput()
{
    m_process.waitForReadyRead(0);
    return m_process.readAll();
}

QByteArray Resident::converse(const QByteArray &line)
{
    m_process.write(line + '\n');
    while (!m_process.canReadLine()) {
        if (!m_process.waitForReadyRead(-1))
            must<void>(fail(m_process.program() + " did not answer."));
    }
    return m_process.readLine();
}

double Resident::cpuMilliseconds() const
{
    clockid_t clock = 0;
    timespec used{};
    if (clock_getcpuclockid(pid_t(id()), &clock) != 0 || clock_gettime(clock, &used) != 0)
        must<void>(fail(m_process.program() + " has ended."));
    return (static_cast<double>(used.tv_sec) * 1e3) + (static_cast<double>(used.tv_nsec) / 1e6);
}

QString grouped(double number)
{
    return QLocale(QLocale::English).toString(number, 'f', number > 0 && number < 10 ? 1 : 0);
}

} // namespace cadre::bench
