#include "queries/compare.h"

#include "domain/status.h"
#include "git/diff.h"
#include "queries/queries.h"
#include "system/format.h"

#include <QDateTime>

namespace cadre {

namespace {

QStringList familyOfRun(const CompanyPaths &paths, const QString &id)
{
    QMap<QString, QString> parents;
    QStringList oldestFirst;
    for (const QJsonValue &status : fromJson<QList<QJsonValue>>(listStatuses(paths))) {
        oldestFirst.prepend(status["id"].toString());
        parents.insert(oldestFirst.first(), status["branched_from"].toString());
    }
    const auto rootOf = [&](QString run) {
        for (qsizetype steps = parents.size(); steps > 0 && !parents.value(run).isEmpty(); --steps)
            run = parents.value(run);
        return run;
    };
    const QString root = rootOf(id);
    oldestFirst.removeIf([&](const QString &other) { return rootOf(other) != root; });
    if (oldestFirst.removeOne(root)) // which its branches may share a second with
        oldestFirst.prepend(root);
    return oldestFirst.isEmpty() ? QStringList{id} : oldestFirst;
}

void addWorkers(ComparedRun &row, const RunState &run)
{
    for (const Session &session : run.sessions) {
        if (writesFiles(session.phase)) {
            row.agents << session.agent;
            row.models << (session.model.isEmpty() ? session.engine : session.model);
        }
    }
    for (QStringList *names : {&row.agents, &row.models}) {
        names->removeDuplicates();
        names->removeAll(QString());
    }
}

Result<ComparedRun> comparedRun(const CompanyPaths &paths, const QString &id)
{
    const RunState run = TRY(currentRun(paths, id));
    const Round *best = isFinal(run.status) ? run.bestRound() : run.round(static_cast<int>(run.rounds.size()));
    const qint64 goesOnUntil = run.status == RunStatus::Running ? QDateTime::currentMSecsSinceEpoch() : run.lastEventAt;
    ComparedRun row{.id = id,
                    .project = run.spec.project,
                    .title = firstLine(run.spec.prompt),
                    .branchedFrom = run.spec.origin ? run.spec.origin->run : QString(),
                    .status = run.status,
                    .landed = run.landed,
                    .costUsd = totalOf(run).costUsd,
                    .milliseconds = run.durationUntil(goesOnUntil),
                    .base = run.spec.base,
                    .result = best ? best->head : run.spec.base};
    addWorkers(row, run);
    if (const Check *check = best ? run.lastCheck(best->number) : nullptr;
        check && check->outcome && !check->command.isEmpty())
        row.checkPassed = check->passed();
    if (const Round *scored = run.spec.workflow.isFromFile() ? scoredRound(run) : best;
        scored && scored->verdict && scored->review)
        row.score = scored->verdict->score;
    if (row.base.isNull())
        return row;
    const QList<FileDiff> files = TRY(readDiff(paths, row.project, row.base, row.result));
    for (const FileDiff &file : files) {
        ++row.files;
        row.added += file.added;
        row.removed += file.removed;
    }
    return row;
}

void markBestRun(QList<ComparedRun> &rows)
{
    const auto merit = [](const ComparedRun &row) {
        return std::tuple(row.status == RunStatus::Succeeded, row.status == RunStatus::BestEffort,
                          row.checkPassed.value_or(false), row.score.value_or(0),
                          -row.costUsd.value_or(std::numeric_limits<double>::max()));
    };
    const auto best = std::ranges::max_element(rows, {}, merit);
    if (rows.size() > 1 && std::ranges::count(rows, merit(*best), merit) == 1)
        best->best = best->status == RunStatus::Succeeded || best->status == RunStatus::BestEffort;
}

} // namespace

Result<QList<ComparedRun>> compareRuns(const CompanyPaths &paths, const QStringList &ids)
{
    QStringList wanted = ids.size() == 1 ? familyOfRun(paths, ids.first()) : ids;
    wanted.removeDuplicates();
    QList<ComparedRun> rows;
    for (const QString &id : std::as_const(wanted))
        rows << TRY(comparedRun(paths, id));
    markBestRun(rows);
    return rows;
}

} // namespace cadre
