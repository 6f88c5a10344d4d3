#include "orchestrator/work/steps.h"

#include "domain/visits.h"
#include "git/git_program.h"
#include "orchestrator/teamwork/board_desk.h"

#include <QDateTime>

namespace cadre {

namespace {

Result<> pinAndNotify(Orchestrator &orchestrator, const RunState &run)
{
    const Step &end = *run.currentStep();
    const BoardDesk desk{orchestrator, TRY(orchestrator.company()), Actor::cadre()};
    const QString news =
        Tr::tr("%1 has reached \"%2\" in run %3.").arg(run.spec.workflow.title, end.title, run.spec.id);
    if (end.actions.contains("pin_to_board")) {
        QJsonObject pin = end.actions["pin_to_board"].toObject();
        pin["title"] = filledIn(run, pin["title"].toString(news));
        pin["content"] = filledIn(run, pin["content"].toString());
        TRY(desk.addPin(pin));
    }
    const QJsonValue named = end.actions["notify"];
    QSet<QString> channels;
    for (const QString &name : named.isString() ? QStringList{named.toString()} : fromJson<QStringList>(named))
        channels.insert(desk.company.agent(name) ? name : u"user"_s);
    for (const QString &channel : std::as_const(channels))
        TRY(desk.send({{"channel", channel}, {"content", news}}));
    return {};
}

} // namespace

Environment stepVariables(const RunState &run)
{
    const Step *step = run.currentStep();
    if (!step || !run.spec.workflow.isFromFile())
        return {};
    QStringList outputs;
    for (const QString &file : step->outputs)
        outputs.append((file.startsWith(u'/') ? QString(sandboxCompany) : QString()) + filledIn(run, file));
    return {{u"CADRE_PHASE"_s, nameOf(step->isReview() ? Phase::Review : Phase::Execute)},
            {u"CADRE_TASK"_s, step->id},
            {u"CADRE_VISIT"_s, QString::number(std::ranges::count(run.visits, step->id, &Visit::step))},
            {u"CADRE_OUTPUTS"_s, outputs.join(u'\n')}};
}

Result<QList<Event>> stepReport(const RunState &run, const Session &session, const QJsonObject &arguments)
{
    const Step *step = run.currentStep();
    if (!step || step->phase != Phase::Step || run.session(session.id)->outcome)
        return fail(Tr::tr("Your step is over."));
    const auto report = fromJson<StepReported>(arguments);
    if (const QStringList outcomes = outcomesOf(*step); !outcomes.contains(report.outcome)) {
        return fail(Tr::tr("\"%1\" is not an outcome of your step.").arg(report.outcome),
                    Tr::tr("Use one of: %1.").arg(outcomes.join(u", ")));
    }
    return QList{Event::of(report)};
}

void noteUnreadFiles(Runs &runs, const Site &site, const RunState &run, const Agent &reviewer)
{
    const ScopeRules rules(reviewer.id, reviewer.scope);
    QStringList files = run.rounds.last().filesChanged;
    files.removeIf([&](const QString &file) { return site.mayRead(rules, file); });
    if (files.isEmpty())
        return;
    const QString text =
        Tr::tr("%1 may not read %2, so review those changes yourself.").arg(reviewer.id, git::someOf(files));
    runs.record(run.spec.id, Event::of(RunWarned{{u"unreviewed"_s, text}}));
}

void actOnEnd(Orchestrator &orchestrator, const RunState &run, const Event &event)
{
    const Step *end = event.is<RunFinished>() ? run.currentStep() : nullptr;
    if (!end || end->actions.isEmpty() || (run.status != RunStatus::Succeeded && !end->fails))
        return;
    orchestrator.spawn([&orchestrator, run] {
        if (const Result<> done = pinAndNotify(orchestrator, run); !done) {
            const Event warning = Event::of(RunWarned{{u"action_failed"_s, done.error().text()}});
            // Tried once, since a run that has ended may be deleted.
            (void)orchestrator.runs.update(run.spec.id, [&](const RunState &) { return QList{warning}; });
        }
    });
}

std::optional<qint64> markOverdueGates(Runs &runs)
{
    std::optional<qint64> next;
    for (const QString &id : runs.liveIds()) {
        const qint64 now = runs.timeOf(id);
        const qint64 lead = now - QDateTime::currentMSecsSinceEpoch();
        const auto mark = [now](const RunState &run) {
            const std::optional<qint64> due = gateDeadline(run);
            return due && *due <= now ? QList{Event::of(StepOverdue())} : QList<Event>();
        };
        const Result<RunState> run = runs.update(id, mark); // where it cannot be written, the gate goes on waiting
        if (const auto due = run ? gateDeadline(*run) : std::nullopt)
            next = std::min(next.value_or(*due - lead), *due - lead);
    }
    return next;
}

} // namespace cadre
