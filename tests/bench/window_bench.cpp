#include "bench/lived_in_company.h"
#include "bench/measure.h"
#include "bench/report.h"
#include "support/testing.h"

#include <QThread>

using namespace cadre;
using namespace cadre::bench;
using namespace cadre::testing;

namespace {

// Both programs print "usable" at their first paint.
double millisecondsToPaint(const QString &program)
{
    std::optional<Resident> window;
    return millisecondsOf([&] { window.emplace(QStringList{program}).waitForOutput("usable"); });
}

void letSettle(Resident &window)
{
    window.waitForOutput("usable");
    QThread::sleep(settlingSeconds);
}

QString desktopProgram()
{
    return binFolder() + "/cadre-desktop";
}

void measureLaunch(double scale)
{
    const LivedInCompany company({.runs = qRound(300 * scale)});
    company.killOrchestrator();
    qputenv("CADRE_TRACE_START", "1");
    const auto launchOf = [](const QString &program) {
        return medianOf(9, [&] { return millisecondsToPaint(program); });
    };
    const double usual = launchOf(desktopProgram());
    report({launchRow, ms(usual), scale, 200, ms(launchOf(siblingProgram(u"empty_window"_s)), u"empty Qt window"_s)});
    report({u"The same when the index of its 300 runs is lost"_s,
            ms(medianOf(3,
                        [&] {
                            QFile::remove(company.paths().index());
                            return millisecondsToPaint(desktopProgram());
                        })),
            scale});
}

void measureIdling()
{
    const Figure floor = [] { // before an orchestrator shares its libraries
        Resident empty({siblingProgram(u"empty_window"_s)});
        letSettle(empty);
        return mib(empty.proportionalMiB(), u"empty Qt window"_s);
    }();
    const LivedInCompany company({.runs = 20});
    company.killOrchestrator();
    const Resident orchestrator({binFolder() + "/cadre", u"serve"_s});
    qputenv("CADRE_TRACE_START", "1");
    Resident window({desktopProgram()});
    letSettle(window);
    const auto cpu = [&] { return window.cpuMilliseconds() + orchestrator.cpuMilliseconds(); };
    const double before = cpu();
    QThread::sleep(10);
    report({idleRow, mib(window.proportionalMiB() + orchestrator.proportionalMiB()), 1, 70, floor});
    report({u"Their CPU time in 10 idle seconds"_s, ms(cpu() - before), 1, 0});
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    std::ranges::for_each(scales(Tenfold::Quick), measureLaunch);
    measureIdling();
    return 0;
}
