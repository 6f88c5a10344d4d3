#include "bench/offscreen.h"
#include "bench/sweep/sweep.h"

using namespace cadre;
using namespace cadre::bench;

namespace {

// One column for each of the timings, and the row with the longest time first.
void printSlowestFirst(const QStringList &headings, const QList<Timings> &columns)
{
    QMap<QString, double> longest;
    for (const Timings &column : columns) {
        for (auto timing = column.begin(); timing != column.end(); ++timing)
            longest[timing.key()] = std::max(longest.value(timing.key()), *timing);
    }
    QStringList names = longest.keys();
    std::ranges::sort(names, std::greater(), [&](const QString &name) { return longest.value(name); });
    QList<QStringList> lines{headings};
    for (const QString &name : std::as_const(names)) {
        QStringList &cells = lines.emplace_back(QStringList{name});
        for (const Timings &column : columns)
            cells << (column.contains(name) ? grouped(column.value(name)) : QString());
    }
    printLine(tableOf(lines) + u'\n');
}

} // namespace

// Exits 1 if a command failed, or is new and cannot be called without a step of its own in sweep/day.cpp.
int main(int argc, char *argv[])
{
    const OffscreenApplication application(argc, argv);
    const CompanySize small{.files = 100, .tasks = 10, .memories = 10};
    const CompanySize large{
        .runs = 1000, .agents = 500, .files = isLarge() ? 200'000 : 2000, .tasks = 5000, .memories = 1000};
    QList<Timings> commands;
    QList<Timings> tools;
    QList<Timings> pages;
    const bool onlyPages = QCoreApplication::arguments().contains("--pages"_L1);
    bool complete = true;
    for (const CompanySize &size : {small, large}) {
        const LivedInCompany company(size);
        const PageTimings opened = timePages(company);
        pages << opened.whole << opened.longestPause;
        for (const Door door : onlyPages ? QList<Door>() : QList{Door::Shell, Door::Mcp}) {
            Caller caller(door);
            const Timings used = spendADay(company, caller);
            complete &= caller.missedNothing();
            commands << caller.timings();
            if (door == Door::Shell)
                tools << used;
        }
    }
    printLine(u"In milliseconds. The large company has %1 runs, %2 agents, %3 tasks and %4 files.\n"_s.arg(
        grouped(large.runs), grouped(large.agents), grouped(large.tasks), grouped(large.files)));
    if (!onlyPages) {
        printSlowestFirst({"Command", "Small", "Small, over MCP", "Large", "Large, over MCP"}, commands);
        printSlowestFirst({"Team tool", "Small", "Large"}, tools);
    }
    printSlowestFirst({"Page", "Small", "Its longest pause", "Large", "Its longest pause"}, pages);
    return complete ? 0 : 1;
}
