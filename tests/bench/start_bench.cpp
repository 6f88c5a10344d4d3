#include "bench/bench_company.h"
#include "bench/report.h"
#include "support/testing.h"

#include <QDateTime>

using namespace cadre;
using namespace cadre::bench;
using namespace cadre::testing;

namespace {

// From the call of `cadre` to the agent's first instruction, which prints the time.
double millisecondsUntilAgentStarts(const QString &agent)
{
    const qint64 called = QDateTime::currentMSecsSinceEpoch();
    const qint64 started = BenchCompany::dispatched(agent)["reply"].toString().trimmed().toLongLong();
    if (started < called)
        must<void>(fail(u"The agent did not print the time."_s));
    return static_cast<double>(started - called);
}

void measureSecondStart(double scale)
{
    constexpr int repeats = 5;
    const BenchCompany company(qRound(20'000 * scale), R"(#!/bin/sh
date +%s%3N
[ "$CADRE_AGENT" != editor ] || for file in src/p0/m0/f1.ts src/p1/m20/f401.ts src/new.ts; do date +%N >>$file; done
)");
    outputOf(BenchCompany::cadre({"config", "set", "extractor.enabled", "false"}));
    outputOf(BenchCompany::cadre({"agent", "add", "--name", "editor", "--role", "developer"}));
    const Figure floor =
        ms(medianTimeOf({"git", "-C", company.path(u"project"_s), "status", "--short"}, repeats), u"`git status`"_s);
    const auto startOf = [](const QString &agent) {
        return ms(medianOf(repeats, [&] { return millisecondsUntilAgentStarts(agent); }));
    };
    report({u"An agent's second and later start, 20,000 files"_s, startOf(u"bench"_s), scale, 200, floor});
    report({u"The same after a session that edited files"_s, startOf(u"editor"_s), scale, 200, floor});
    const double afterLanding = medianOf(repeats, [&] {
        const QJsonValue runs = QJsonDocument::fromJson(outputOf(BenchCompany::cadre({"list", "--json"}))).array();
        outputOf(BenchCompany::cadre({u"land"_s, runs[0]["id"].toString()}));
        return millisecondsUntilAgentStarts(u"editor"_s);
    });
    report({u"The same from a new commit, after a landing"_s, ms(afterLanding), scale, {}, floor});
    outputOf(BenchCompany::cadre({"agent", "set", "bench", "fs_scope.write=['/projects/*/code/**/*.test.ts']"}));
    report({u"The same with the write scope `**/*.test.ts`"_s, startOf(u"bench"_s), scale, 1000, floor});
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    std::ranges::for_each(scales(Tenfold::Slow), measureSecondStart);
    return 0;
}
