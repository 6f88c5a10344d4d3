#include "orchestrator/triggers/triggers.h"

#include "company/layout.h"
#include "company/secret_store.h"
#include "domain/wakes.h"
#include "orchestrator/orchestrator.h"
#include "system/notification.h"

namespace cadre {

namespace {

// A timer stands still while the machine sleeps, and files change with no word to the orchestrator.
constexpr qint64 longestTriggerNap = 30'000;

QStringList agentsAtWork(Runs &runs)
{
    QStringList agents;
    for (const QString &id : runs.liveIds()) {
        const RunState run = runs.state(id).value_or(RunState());
        for (const Assignment &assignment : run.assignments) {
            const bool isAboutToBe =
                assignment.state == WorkState::Pending && worksAlone(assignment.phase) && !run.paused;
            if (assignment.state == WorkState::Running || isAboutToBe)
                agents << assignment.agent;
        }
    }
    return agents;
}

// By the id of the trigger that it keeps from firing.
QMap<QString, QString> troubleWith(const Result<TriggerSet> &set)
{
    if (!set)
        return {{u"triggers"_s, set.error().text()}};
    QMap<QString, QString> trouble;
    for (const Trigger &trigger : set->all) {
        if (trigger.state == TriggerState::Changed)
            trouble.insert(
                trigger.id,
                Tr::tr("It has changed in %1 since you enabled it, so it is off. Read it, and enable it again.")
                    .arg(trigger.file));
        else if (trigger.problem && trigger.since > 0)
            trouble.insert(trigger.id, trigger.problem->text());
    }
    if (set->deafness)
        trouble.insert(u"webhooks"_s, set->deafness->text());
    return trouble;
}

} // namespace

Triggers::Triggers(Orchestrator &orchestrator)
    : log(orchestrator.paths), m_orchestrator(orchestrator), m_door(orchestrator)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this] { nudge(); });
}

Result<> Triggers::start()
{
    TRY(log.load());
    for (const Firing &firing : log.history().firings) {
        if (firing.state == FiringState::Starting) {
            (void)log.move(
                {.id = firing.id,
                 .task = firing.task,
                 .note = Tr::tr(
                     "Cadre stopped while it was starting this. See whether a run was made before you try again."),
                 .alerts = true});
        }
    }
    m_orchestrator.log.listen([this](const Board &, const Event &) { nudge(); });
    nudge();
    return {};
}

void Triggers::nudge()
{
    if (!m_nudged.exchange(true))
        QMetaObject::invokeMethod(&m_timer, [this] { beginPass(); }, Qt::QueuedConnection);
}

void Triggers::setAttended(bool attended)
{
    if (m_attended.exchange(attended) != attended && (m_armed || !m_orchestrator.runs.liveIds().isEmpty()))
        nudge();
}

// A webhook's secret that lives in a variable is not lost to a client that lacks it.
void Triggers::adopt(const Environment &client)
{
    const QList<Secret> secrets =
        m_armed ? listSecrets(m_orchestrator.paths.root()).value_or(QList<Secret>()) : QList<Secret>();
    const std::scoped_lock lock(m_hostMutex);
    const Environment earlier = std::exchange(m_host, client);
    for (const Secret &secret : secrets) {
        const QString value = earlier.value(secret.variable, qEnvironmentVariable(qPrintable(secret.variable)));
        if (!value.isEmpty() && !client.contains(secret.variable))
            m_host.insert(secret.variable, value);
    }
}

Environment Triggers::host()
{
    const std::scoped_lock lock(m_hostMutex);
    return m_host.isEmpty() ? currentEnvironment() : m_host;
}

// While the company's files are broken it stays as it was, so that a slip of the editor switches nothing off.
Result<TriggerSet> Triggers::refresh()
{
    const std::scoped_lock lock(m_refreshMutex);
    const QString root = m_orchestrator.paths.root();
    Result<TriggerSet> set = m_orchestrator.company().and_then(loadTriggers);
    m_armed = set ? set->isArmed() : holdsCompany(root) && hasEnabledTriggers(root);
    if (const Result<> listening = set || !m_armed ? m_door.follow(set.value_or(TriggerSet())) : Result<>();
        set && !listening)
        set->deafness = listening.error();
    return set;
}

void Triggers::beginPass()
{
    if (m_passing || !m_nudged.exchange(false))
        return;
    m_passing = true;
    m_orchestrator.spawn([this] {
        const qint64 nap = pass();
        QMetaObject::invokeMethod(&m_timer, [this, nap] {
            m_passing = false;
            m_timer.stop();
            if (m_armed)
                m_timer.start(static_cast<int>(nap));
            beginPass();
        });
    });
}

qint64 Triggers::pass()
{
    const qint64 began = QDateTime::currentMSecsSinceEpoch();
    const Board board = m_orchestrator.log.board();
    const TriggerHistory history = log.history();
    qint64 next = began + longestTriggerNap;
    if (history.paused)
        (void)pauseLiveRuns(); // the next pass tries again
    const bool hasEnabled = hasEnabledTriggers(m_orchestrator.paths.root());
    if (m_armed || hasEnabled || !board.tasks.isEmpty() || !board.posts.isEmpty() || !history.firings.isEmpty()) {
        const Result<TriggerSet> set = refresh();
        const QList<Trigger> triggers = set ? set->all : QList<Trigger>();
        if (!m_news.hasLooked())
            announce();
        reportTrouble(hasEnabled ? set : TriggerSet());
        followRuns(triggers);
        if (set)
            startWhatIsDue(*set);
        for (const Trigger &trigger : triggers)
            next = std::min(next, trigger.isOn() ? trigger.nextAfter(began).value_or(next) : next);
    }
    announce();
    return std::max<qint64>(next - QDateTime::currentMSecsSinceEpoch(), 0);
}

// Each is told once, and leaves the inbox by itself when it is put right.
void Triggers::reportTrouble(const Result<TriggerSet> &set)
{
    const QString source = u"trouble"_s;
    QMap<QString, QString> trouble = troubleWith(set);
    for (const Firing &told : log.history().firings) {
        if (told.source != source || told.state != FiringState::Failed)
            continue;
        if (trouble.value(told.trigger) == told.note)
            trouble.remove(told.trigger);
        else
            (void)log.move({.id = told.id, .state = FiringState::Skipped, .note = told.note});
    }
    for (auto one = trouble.cbegin(); one != trouble.cend(); ++one) {
        (void)log.open({.trigger = one.key(),
                        .about = Tr::tr("cannot start work"),
                        .source = source,
                        .state = FiringState::Failed,
                        .note = *one,
                        .alerts = true});
    }
}

// What cannot be put on record is not started, and is due again at the next pass.
void Triggers::startWhatIsDue(const TriggerSet &set)
{
    for (const Trigger &trigger : set.all) {
        const TriggerHistory history = log.history();
        const auto due = dueFiring(trigger, m_orchestrator.log.board(), history, QDateTime::currentMSecsSinceEpoch());
        if (due && !history.paused)
            (void)fire(*due);
    }
    while (!log.history().paused) {
        const QStringList busy = agentsAtWork(m_orchestrator.runs);
        const Board board = m_orchestrator.log.board();
        const auto wakeUnder = [&](const TriggerSet &rules) { return nextWake(rules.all, board, log.history(), busy); };
        // The set is older than the board, and may have a trigger on that the user turned off before adding a task.
        const auto wake = wakeUnder(set) ? wakeUnder(refresh().value_or(TriggerSet())) : std::nullopt;
        if (!wake || !fire(*wake))
            break;
    }
}

void Triggers::announce()
{
    if (m_attended)
        m_news = {};
    if (m_attended || (!m_news.hasLooked() && !m_armed && m_orchestrator.runs.liveIds().isEmpty()))
        return;
    const QList<RunSummary> runs = listRuns(m_orchestrator.paths);
    if (const auto news = m_news.look(inboxOf(runs), mattersOf(runs, m_orchestrator.log.board(), log.history())))
        m_orchestrator.spawn([this, news] { (void)notifyDesktop(news->title, news->text, host()); });
}

} // namespace cadre
