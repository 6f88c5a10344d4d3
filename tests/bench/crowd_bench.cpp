// Doubles the number of streaming agents until one orchestrator no longer keeps up with them.
#include "bench/census.h"
#include "bench/load_company.h"
#include "store/log_reader.h"
#include "store/run_store.h"
#include "support/testing.h"

#include <QCommandLineParser>
#include <QDeadlineTimer>
#include <QFileSystemWatcher>
#include <QThread>
#include <QTimer>

#include <list>

namespace cadre::bench {

namespace {

using namespace std::chrono_literals;
using testing::must;

constexpr int agentsPerRun = 32;
constexpr int mostAgents = 1000;     // that a company can allow
constexpr int sessionSeconds = 3600; // so that the first agents still stream when the last have started
constexpr double keepingUp = 250;    // milliseconds, for 99 in 100 events and for the median command

double percentileOf(QList<double> samples, int percent)
{
    std::ranges::sort(samples);
    return samples.isEmpty() ? qInf() : samples.at((samples.size() - 1) * percent / 100);
}

// Follows logs as the window does, and notes how long after it was due each event arrives.
QList<double> lagsOf(const QStringList &logs, std::chrono::seconds length)
{
    QHash<QString, LogReader> readers;
    for (const QString &log : logs)
        must(readers.emplace(log, log)->forEach([](const Event &) {}));
    QList<double> lags;
    const qint64 began = QDeadlineTimer::current().deadline();
    const QFileSystemWatcher watcher(logs);
    QObject::connect(&watcher, &QFileSystemWatcher::fileChanged, [&](const QString &log) {
        must(readers[log].forEach([&](const Event &event) {
            // What was written while the logs were first read has waited for this program.
            if (const auto mark = LoadMark::of(event); mark && QDeadlineTimer::current().deadline() > began + 1000)
                lags << static_cast<double>(QDeadlineTimer::current().deadline() - mark->due);
        }));
    });
    QEventLoop loop;
    QTimer::singleShot(length, &loop, &QEventLoop::quit);
    loop.exec();
    return lags;
}

class Crowd
{
public:
    explicit Crowd(int rate) : m_company(mostAgents, rate * sessionSeconds, rate), m_rate(rate) {}

    // Prints a row, and says whether the orchestrator kept up.
    bool measure(int agents)
    {
        const CompanyPaths paths = m_company.paths();
        const double growing = millisecondsOf([&] { growTo(agents); });
        QThread::sleep(3);
        const QStringList runs = runIds(paths);
        QStringList logs;
        for (const QString &run : runs)
            logs << paths.transcript(run, u"s2"_s);

        const Resident &orchestrator = m_company.orchestrator();
        const double cpuBefore = orchestrator.cpuMilliseconds();
        QList<double> lags;
        const double taken = millisecondsOf([&] { lags = lagsOf(logs, 11s); });
        const double cpu = (orchestrator.cpuMilliseconds() - cpuBefore) * 100 / taken;
        const double command = medianTimeOf(LoadCompany::cadre({"tell", runs.last(), "Go on", "--task", "part0-1"}), 9);
        const Holdings held = Holdings::of(orchestrator.id());
        std::printf("| %d | %d | %.0f, %.0f, %.0f | %.0f | %.0f, %d, %d, %.0f | %.0f |\n", agents, agents * m_rate,
                    percentileOf(lags, 50), percentileOf(lags, 99), percentileOf(lags, 100), command,
                    orchestrator.proportionalMiB(), held.descriptors, held.threads, cpu, growing / 1000);
        std::fflush(stdout);
        return percentileOf(lags, 99) <= keepingUp && command <= keepingUp;
    }

private:
    // One run at a time, as people start them.
    void growTo(int agents)
    {
        while (m_agents < agents) {
            const int tasks = std::min(agentsPerRun, agents - m_agents);
            m_clients.emplace_back(LoadCompany::teamRun(static_cast<int>(m_clients.size()), tasks));
            m_agents += tasks;
            for (const QDeadlineTimer patience(5min); ProcessCensus::take().agents < m_agents; QThread::sleep(1)) {
                if (patience.hasExpired())
                    must<void>(fail(u"%1 agents did not all start."_s.arg(m_agents)));
            }
        }
    }

    LoadCompany m_company;
    int m_rate;
    int m_agents = 0;
    std::list<Resident> m_clients;
};

} // namespace

} // namespace cadre::bench

int main(int argc, char *argv[])
{
    using namespace cadre;

    const QCoreApplication application(argc, argv);
    const QCommandLineOption rate(u"rate"_s, u"Events a second from each agent, up to 1000."_s, u"N"_s, u"5"_s);
    const QCommandLineOption most(u"most"_s, u"The most agents to try, up to 1000."_s, u"N"_s, u"1000"_s);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({rate, most});
    parser.process(application);
    const int last = parser.value(most).toInt();
    if (const int each = parser.value(rate).toInt(); each < 1 || each > 1000 || last < 1 || last > bench::mostAgents)
        parser.showHelp(2);

    bench::Crowd crowd(parser.value(rate).toInt());
    std::puts("| Agents | Events a second | Lag: median, 99%, longest ms | `tell`, ms "
              "| Orchestrator: MiB, descriptors, threads, % of a core | Seconds to start the new ones |\n"
              "|---|---|---|---|---|---|");
    for (int agents = std::min(bench::agentsPerRun, last);; agents = std::min(agents * 2, last)) {
        const bool keptUp = crowd.measure(agents);
        if (!keptUp || agents == last) {
            std::printf("\nIt %s up with %d agents.\n", keptUp ? "keeps" : "does not keep", agents);
            return 0;
        }
    }
}
